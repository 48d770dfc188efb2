// The little of Visual Studio's static C runtime that a Rust program links to. Wine's ucrtbase.dll has the rest.
#include <windows.h>

#if defined(PROGRAM)
// Rust asks Windows for its arguments.
int main(int count, char **arguments);
void mainCRTStartup(void) { ExitProcess(main(0, NULL)); }

#elif defined(LIBRARY)
BOOL _DllMainCRTStartup(void) { return TRUE; }

#else
// The linker sorts sections by what follows the `$`, so these bracket the thread-local data and its callbacks.
__attribute__((section(".tls"))) char first_local;
__attribute__((section(".tls$ZZZ"))) char last_local;
__attribute__((section(".CRT$XLA"))) const PIMAGE_TLS_CALLBACK callbacks[1] = {NULL};
__attribute__((section(".CRT$XLZ"))) const PIMAGE_TLS_CALLBACK last_callback = NULL;
ULONG _tls_index;
const IMAGE_TLS_DIRECTORY _tls_used = {
    .StartAddressOfRawData = (ULONG_PTR)&first_local,
    .EndAddressOfRawData = (ULONG_PTR)&last_local,
    .AddressOfIndex = (ULONG_PTR)&_tls_index,
    .AddressOfCallBacks = (ULONG_PTR)(callbacks + 1),
};

// Code that uses floats names the first, and a panic's type names the second. Neither is read.
int _fltused;
void *type_info_vtable __asm__("\"??_7type_info@@6B@\"") = NULL;

// The stack probe, which is libgcc's under another name.
__asm__(".text; .globl __chkstk; __chkstk: jmp ___chkstk_ms");
#endif
