/* What Windows 10 has and Wine 8 lacks, as a bcryptprimitives.dll to put beside the program under
 * test. It is never shipped. */
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>

/* Rust's source of random bytes, by way of the older RtlGenRandom. */
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}

/* quinn asks to be told of congestion marks. */
enum { RECEIVE_ECN = 50 };
static int WSAAPI set_option(SOCKET socket, int level, int name, const char *value, int size) {
    if ((level == IPPROTO_IP || level == IPPROTO_IPV6) && name == RECEIVE_ECN) return 0;
    return setsockopt(socket, level, name, value, size);
}

/* It also asks an IPv4 socket whether it is IPv6 only. */
static int WSAAPI get_option(SOCKET socket, int level, int name, char *value, int *size) {
    int error = getsockopt(socket, level, name, value, size);
    if (!error || level != IPPROTO_IPV6 || name != IPV6_V6ONLY) return error;
    memset(value, 0, *size);
    return 0;
}

static void redirect(void **import, void *from, void *to) {
    DWORD protection;
    if (*import != from || !VirtualProtect(import, sizeof *import, PAGE_READWRITE, &protection)) return;
    *import = to;
    VirtualProtect(import, sizeof *import, protection, &protection);
}

/* Points the program's imports of those two calls here. */
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    BYTE *program = (BYTE *)GetModuleHandleW(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (IMAGE_IMPORT_DESCRIPTOR *library = (void *)(program + imports); library->Name; library++) {
        for (void **import = (void **)(program + library->FirstThunk); *import; import++) {
            redirect(import, setsockopt, set_option);
            redirect(import, getsockopt, get_option);
        }
    }
    return TRUE;
}
