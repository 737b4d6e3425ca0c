// Stands in for the Windows SDK.
#include <stddef.h>
