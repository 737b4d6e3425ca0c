// Stands in for the Windows SDK, of which NVIDIA's headers use next to nothing.
typedef struct _iobuf FILE;
