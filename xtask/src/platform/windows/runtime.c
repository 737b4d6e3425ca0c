// What code for Microsoft's ABI expects of the C runtime, and MinGW's lacks.
int _fltused;
void *type_info_table __asm__("\"??_7type_info@@6B@\"");
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");
