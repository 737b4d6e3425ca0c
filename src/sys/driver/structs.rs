// Generated from symbols.toml by `cargo xtask generate`. Do not edit.
#[allow(unused_imports)]
use super::*;

structs! {
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_ARRAY3D_DESCRIPTOR_v2 [40] {
        pub Width: usize,
        pub Height: usize,
        pub Depth: usize,
        pub Format: CUarray_format,
        pub NumChannels: u32,
        pub Flags: u32,
        _pad36: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_ARRAY_DESCRIPTOR_v2 [24] {
        pub Width: usize,
        pub Height: usize,
        pub Format: CUarray_format,
        pub NumChannels: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_ARRAY_MEMORY_REQUIREMENTS_v1 [32] {
        pub size: usize,
        pub alignment: usize,
        reserved: [u32; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_ARRAY_SPARSE_PROPERTIES_v1 [48] {
        pub tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_v1_tileExtent,
        pub miptailFirstLevel: u32,
        pub miptailSize: u64,
        pub flags: u32,
        reserved: [u32; 4],
        _pad44: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_ARRAY_SPARSE_PROPERTIES_v1_tileExtent [12] {
        pub width: u32,
        pub height: u32,
        pub depth: u32,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1 [32] {
        pub ctx: CUcontext,
        pub count: u32,
        _pad12: [u8; 4],
        pub paramArray: *mut CUstreamBatchMemOpParams,
        pub flags: u32,
        _pad28: [u8; 4],
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 [32] {
        pub ctx: CUcontext,
        pub count: u32,
        _pad12: [u8; 4],
        pub paramArray: *mut CUstreamBatchMemOpParams,
        pub flags: u32,
        _pad28: [u8; 4],
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_CHILD_GRAPH_NODE_PARAMS [16] {
        pub graph: CUgraph,
        pub ownership: CUgraphChildGraphNodeOwnership,
        _pad12: [u8; 4],
    }
    /// Since driver 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_CONDITIONAL_NODE_PARAMS [32] {
        pub handle: CUgraphConditionalHandle,
        pub r#type: CUgraphConditionalNodeType,
        pub size: u32,
        pub phGraph_out: *mut CUgraph,
        pub ctx: CUcontext,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EVENT_RECORD_NODE_PARAMS [16] {
        pub event: CUevent,
        pub variant: CUDA_EVENT_RECORD_NODE_PARAMS_variant,
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EVENT_RECORD_NODE_PARAMS_variant [8] {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EVENT_WAIT_NODE_PARAMS [8] {
        pub event: CUevent,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1 [88] {
        pub offset: u64,
        pub size: u64,
        pub flags: u32,
        reserved: [u32; 16],
        _pad84: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1 [104] {
        pub r#type: CUexternalMemoryHandleType,
        _pad4: [u8; 4],
        pub handle: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1_handle,
        pub size: u64,
        pub flags: u32,
        reserved: [u32; 16],
        _pad100: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1_handle [16] {
        pub fd: i32,
        pub win32: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1_handle_win32,
        pub nvSciBufObject: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1_handle_win32 [16] {
        pub handle: *mut c_void,
        pub name: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1 [120] {
        pub offset: u64,
        pub arrayDesc: CUDA_ARRAY3D_DESCRIPTOR,
        pub numLevels: u32,
        reserved: [u32; 16],
        _pad116: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1 [96] {
        pub r#type: CUexternalSemaphoreHandleType,
        _pad4: [u8; 4],
        pub handle: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1_handle,
        pub flags: u32,
        reserved: [u32; 16],
        _pad92: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1_handle [16] {
        pub fd: i32,
        pub win32: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1_handle_win32,
        pub nvSciSyncObj: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1_handle_win32 [16] {
        pub handle: *mut c_void,
        pub name: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1 [144] {
        pub params: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params,
        pub flags: u32,
        reserved: [u32; 16],
        _pad140: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params [72] {
        pub fence: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params_fence,
        pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params_nvSciSync,
        pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params_keyedMutex,
        reserved: [u32; 12],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params_fence [8] {
        pub value: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params_keyedMutex [8] {
        pub key: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1_params_nvSciSync [8] {
        pub fence: *mut c_void,
        reserved: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1 [144] {
        pub params: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params,
        pub flags: u32,
        reserved: [u32; 16],
        _pad140: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params [72] {
        pub fence: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params_fence,
        pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params_nvSciSync,
        pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params_keyedMutex,
        reserved: [u32; 10],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params_fence [8] {
        pub value: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params_keyedMutex [16] {
        pub key: u64,
        pub timeoutMs: u32,
        _pad12: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1_params_nvSciSync [8] {
        pub fence: *mut c_void,
        reserved: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1 [24] {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        pub numExtSems: u32,
        _pad20: [u8; 4],
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 [32] {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        pub numExtSems: u32,
        _pad20: [u8; 4],
        pub variant: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_variant,
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_variant [8] {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1 [24] {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        pub numExtSems: u32,
        _pad20: [u8; 4],
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 [32] {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        pub numExtSems: u32,
        _pad20: [u8; 4],
        pub variant: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_variant,
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_variant [8] {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_FABRIC_COPY_BATCH_OP_v1 [64] {
        pub src: CUfabricCpyOperand,
        pub dst: CUfabricCpyOperand,
        pub size: usize,
        pub flags: u32,
        _pad60: [u8; 4],
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1 [32] {
        pub numOps: usize,
        pub opList: *mut CUDA_FABRIC_COPY_BATCH_OP,
        pub flags: u64,
        pub variant: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_variant,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_variant [8] {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_GRAPH_INSTANTIATE_PARAMS [32] {
        pub flags: cuuint64_t,
        pub hUploadStream: CUstream,
        pub hErrNode_out: CUgraphNode,
        pub result_out: CUgraphInstantiateResult,
        _pad28: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_HOST_NODE_PARAMS_v1 [16] {
        pub r#fn: CUhostFn,
        pub userData: *mut c_void,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_HOST_NODE_PARAMS_v2 [32] {
        pub r#fn: CUhostFn,
        pub userData: *mut c_void,
        pub syncMode: u32,
        _pad20: [u8; 4],
        pub variant: CUDA_HOST_NODE_PARAMS_v2_variant,
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_HOST_NODE_PARAMS_v2_variant [8] {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_KERNEL_NODE_PARAMS_v1 [56] {
        pub func: CUfunction,
        pub gridDimX: u32,
        pub gridDimY: u32,
        pub gridDimZ: u32,
        pub blockDimX: u32,
        pub blockDimY: u32,
        pub blockDimZ: u32,
        pub sharedMemBytes: u32,
        _pad36: [u8; 4],
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
    }
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_KERNEL_NODE_PARAMS_v2 [72] {
        pub func: CUfunction,
        pub gridDimX: u32,
        pub gridDimY: u32,
        pub gridDimZ: u32,
        pub blockDimX: u32,
        pub blockDimY: u32,
        pub blockDimZ: u32,
        pub sharedMemBytes: u32,
        _pad36: [u8; 4],
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        pub kern: CUkernel,
        pub ctx: CUcontext,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_KERNEL_NODE_PARAMS_v3 [72] {
        pub func: CUfunction,
        pub gridDimX: u32,
        pub gridDimY: u32,
        pub gridDimZ: u32,
        pub blockDimX: u32,
        pub blockDimY: u32,
        pub blockDimZ: u32,
        pub sharedMemBytes: u32,
        _pad36: [u8; 4],
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        pub kern: CUkernel,
        pub ctx: CUcontext,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_LAUNCH_PARAMS_v1 [56] {
        pub function: CUfunction,
        pub gridDimX: u32,
        pub gridDimY: u32,
        pub gridDimZ: u32,
        pub blockDimX: u32,
        pub blockDimY: u32,
        pub blockDimZ: u32,
        pub sharedMemBytes: u32,
        _pad36: [u8; 4],
        pub hStream: CUstream,
        pub kernelParams: *mut *mut c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMCPY2D_v2 [128] {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcMemoryType: CUmemorytype,
        _pad20: [u8; 4],
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        pub srcPitch: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstMemoryType: CUmemorytype,
        _pad76: [u8; 4],
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        pub dstPitch: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMCPY3D_BATCH_OP_v1 [112] {
        pub src: CUmemcpy3DOperand,
        pub dst: CUmemcpy3DOperand,
        pub extent: CUextent3D,
        pub srcAccessOrder: CUmemcpySrcAccessOrder,
        pub flags: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMCPY3D_PEER_v1 [200] {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcZ: usize,
        pub srcLOD: usize,
        pub srcMemoryType: CUmemorytype,
        _pad36: [u8; 4],
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        pub srcContext: CUcontext,
        pub srcPitch: usize,
        pub srcHeight: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstZ: usize,
        pub dstLOD: usize,
        pub dstMemoryType: CUmemorytype,
        _pad124: [u8; 4],
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        pub dstContext: CUcontext,
        pub dstPitch: usize,
        pub dstHeight: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
        pub Depth: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMCPY3D_v2 [200] {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcZ: usize,
        pub srcLOD: usize,
        pub srcMemoryType: CUmemorytype,
        _pad36: [u8; 4],
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        reserved0: *mut c_void,
        pub srcPitch: usize,
        pub srcHeight: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstZ: usize,
        pub dstLOD: usize,
        pub dstMemoryType: CUmemorytype,
        _pad124: [u8; 4],
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        reserved1: *mut c_void,
        pub dstPitch: usize,
        pub dstHeight: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
        pub Depth: usize,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMCPY_BATCH_NODE_PARAMS_V1 [64] {
        pub count: usize,
        pub dsts: *mut CUdeviceptr,
        pub srcs: *mut CUdeviceptr,
        pub sizes: *mut usize,
        pub attrs: *mut CUmemcpyAttributes,
        pub attrsIdxs: *mut usize,
        pub numAttrs: usize,
        pub variant: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_variant,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_variant [8] {
        pub ctx: CUcontext,
        pub gCtx: CUgreenCtx,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMCPY_NODE_PARAMS [216] {
        pub flags: i32,
        reserved: i32,
        pub copyCtx: CUcontext,
        pub copyParams: CUDA_MEMCPY3D,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMSET_NODE_PARAMS_v1 [40] {
        pub dst: CUdeviceptr,
        pub pitch: usize,
        pub value: u32,
        pub elementSize: u32,
        pub width: usize,
        pub height: usize,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEMSET_NODE_PARAMS_v2 [48] {
        pub dst: CUdeviceptr,
        pub pitch: usize,
        pub value: u32,
        pub elementSize: u32,
        pub width: usize,
        pub height: usize,
        pub ctx: CUcontext,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEM_ALLOC_NODE_PARAMS_v1 [120] {
        pub poolProps: CUmemPoolProps,
        pub accessDescs: *const CUmemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: CUdeviceptr,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEM_ALLOC_NODE_PARAMS_v2 [120] {
        pub poolProps: CUmemPoolProps,
        pub accessDescs: *const CUmemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: CUdeviceptr,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_MEM_FREE_NODE_PARAMS [8] {
        pub dptr: CUdeviceptr,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1 [16] {
        pub p2pToken: u64,
        pub vaSpaceToken: u32,
        _pad12: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_DESC_v1 [144] {
        pub resType: CUresourcetype,
        _pad4: [u8; 4],
        pub res: CUDA_RESOURCE_DESC_v1_res,
        pub flags: u32,
        _pad140: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUDA_RESOURCE_DESC_v1_res [128] {
        pub array: CUDA_RESOURCE_DESC_v1_res_array,
        pub mipmap: CUDA_RESOURCE_DESC_v1_res_mipmap,
        pub linear: CUDA_RESOURCE_DESC_v1_res_linear,
        pub pitch2D: CUDA_RESOURCE_DESC_v1_res_pitch2D,
        reserved: CUDA_RESOURCE_DESC_v1_res_reserved,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_DESC_v1_res_array [8] {
        pub hArray: CUarray,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_DESC_v1_res_linear [24] {
        pub devPtr: CUdeviceptr,
        pub format: CUarray_format,
        pub numChannels: u32,
        pub sizeInBytes: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_DESC_v1_res_mipmap [8] {
        pub hMipmappedArray: CUmipmappedArray,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_DESC_v1_res_pitch2D [40] {
        pub devPtr: CUdeviceptr,
        pub format: CUarray_format,
        pub numChannels: u32,
        pub width: usize,
        pub height: usize,
        pub pitchInBytes: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_DESC_v1_res_reserved [128] {
        reserved: [i32; 32],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_RESOURCE_VIEW_DESC_v1 [112] {
        pub format: CUresourceViewFormat,
        _pad4: [u8; 4],
        pub width: usize,
        pub height: usize,
        pub depth: usize,
        pub firstMipmapLevel: u32,
        pub lastMipmapLevel: u32,
        pub firstLayer: u32,
        pub lastLayer: u32,
        reserved: [u32; 16],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUDA_TEXTURE_DESC_v1 [104] {
        pub addressMode: [CUaddress_mode; 3],
        pub filterMode: CUfilter_mode,
        pub flags: u32,
        pub maxAnisotropy: u32,
        pub mipmapFilterMode: CUfilter_mode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        pub borderColor: [f32; 4],
        reserved: [i32; 12],
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUIcheckpointOperation_st [0] {}
    /// Since driver 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CU_DEV_SM_RESOURCE_GROUP_PARAMS [64] {
        pub smCount: u32,
        pub coscheduledSmCount: u32,
        pub preferredCoscheduledSmCount: u32,
        pub flags: u32,
        pub localityDomainId: u32,
        reserved: [u32; 11],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUaccessPolicyWindow_v1 [32] {
        pub base_ptr: *mut c_void,
        pub num_bytes: usize,
        pub hitRatio: f32,
        pub hitProp: CUaccessProperty,
        pub missProp: CUaccessProperty,
        _pad28: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUarrayMapInfo_v1 [96] {
        pub resourceType: CUresourcetype,
        _pad4: [u8; 4],
        pub resource: CUarrayMapInfo_v1_resource,
        pub subresourceType: CUarraySparseSubresourceType,
        _pad20: [u8; 4],
        pub subresource: CUarrayMapInfo_v1_subresource,
        pub memOperationType: CUmemOperationType,
        pub memHandleType: CUmemHandleType,
        pub memHandle: CUarrayMapInfo_v1_memHandle,
        pub offset: u64,
        pub deviceBitMask: u32,
        pub flags: u32,
        reserved: [u32; 2],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUarrayMapInfo_v1_memHandle [8] {
        pub memHandle: CUmemGenericAllocationHandle,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUarrayMapInfo_v1_resource [8] {
        pub mipmap: CUmipmappedArray,
        pub array: CUarray,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUarrayMapInfo_v1_subresource [32] {
        pub sparseLevel: CUarrayMapInfo_v1_subresource_sparseLevel,
        pub miptail: CUarrayMapInfo_v1_subresource_miptail,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUarrayMapInfo_v1_subresource_miptail [24] {
        pub layer: u32,
        _pad4: [u8; 4],
        pub offset: u64,
        pub size: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUarrayMapInfo_v1_subresource_sparseLevel [32] {
        pub level: u32,
        pub layer: u32,
        pub offsetX: u32,
        pub offsetY: u32,
        pub offsetZ: u32,
        pub extentWidth: u32,
        pub extentHeight: u32,
        pub extentDepth: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUarray_st [0] {}
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUasyncCallbackEntry_st [0] {}
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUasyncNotificationInfo [16] {
        pub r#type: CUasyncNotificationType,
        _pad4: [u8; 4],
        pub info: CUasyncNotificationInfo_info,
    }
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUasyncNotificationInfo_info [8] {
        pub overBudget: CUasyncNotificationInfo_info_overBudget,
    }
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUasyncNotificationInfo_info_overBudget [8] {
        pub bytesOverBudget: u64,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointCheckpointArgs [64] {
        pub customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo,
        reserved: [c_char; 56],
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointCustomStorageInfo [24] {
        pub handle: CUcheckpointOperationHandle,
        pub perDeviceData: *mut CUcheckpointCustomStoragePerDeviceData,
        pub deviceCount: u32,
        _pad20: [u8; 4],
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointCustomStoragePerDeviceData [24] {
        pub devPtr: CUdeviceptr,
        pub size: usize,
        pub stream: CUstream,
    }
    /// Since driver 13.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointGpuPair [32] {
        pub oldUuid: CUuuid,
        pub newUuid: CUuuid,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointLockArgs [64] {
        pub timeoutMs: u32,
        reserved0: u32,
        reserved1: [cuuint64_t; 7],
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointRestoreArgs [64] {
        pub gpuPairs: *mut CUcheckpointGpuPair,
        pub gpuPairsCount: u32,
        padding0: u32,
        pub customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo,
        reserved: [c_char; 40],
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcheckpointUnlockArgs [64] {
        reserved: [cuuint64_t; 8],
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUcliqueInfo [8] {
        pub r#type: CUcliqueType,
        pub id: u32,
    }
    /// Since driver 13.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUcoredumpCallbackEntry_st [0] {}
    /// Since driver 12.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUctxCigParam [16] {
        pub sharedDataType: CUcigDataType,
        _pad4: [u8; 4],
        pub sharedData: *mut c_void,
    }
    /// Since driver 12.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUctxCreateParams [24] {
        pub execAffinityParams: *mut CUexecAffinityParam,
        pub numExecAffinityParams: i32,
        _pad12: [u8; 4],
        pub cigParams: *mut CUctxCigParam,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUctx_st [0] {}
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUdevResourceDesc_st [0] {}
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUdevResource_v1 [144] {
        pub r#type: CUdevResourceType,
        _internal_padding: [u8; 92],
        pub variant: CUdevResource_v1_variant,
        pub nextResource: *mut CUdevResource_v1,
    }
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUdevResource_v1_variant [40] {
        pub sm: CUdevSmResource,
        pub wqConfig: CUdevWorkqueueConfigResource,
        pub wq: CUdevWorkqueueResource,
        _oversize: [u8; 40],
    }
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUdevSmResource [20] {
        pub smCount: u32,
        pub minSmPartitionSize: u32,
        pub smCoscheduledAlignment: u32,
        pub flags: u32,
        pub localityDomainId: u32,
    }
    /// Since driver 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUdevWorkqueueConfigResource [12] {
        pub device: CUdevice,
        pub wqConcurrencyLimit: u32,
        pub sharingScope: CUdevWorkqueueConfigScope,
    }
    /// Since driver 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUdevWorkqueueResource [40] {
        reserved: [u8; 40],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUdevprop_v1 [56] {
        pub maxThreadsPerBlock: i32,
        pub maxThreadsDim: [i32; 3],
        pub maxGridSize: [i32; 3],
        pub sharedMemPerBlock: i32,
        pub totalConstantMemory: i32,
        pub SIMDWidth: i32,
        pub memPitch: i32,
        pub regsPerBlock: i32,
        pub clockRate: i32,
        pub textureAlign: i32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUevent_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUexecAffinityParam_v1 [8] {
        pub r#type: CUexecAffinityType,
        pub param: CUexecAffinityParam_v1_param,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUexecAffinityParam_v1_param [4] {
        pub smCount: CUexecAffinitySmCount,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUexecAffinitySmCount_v1 [4] {
        pub val: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUextMemory_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUextSemaphore_st [0] {}
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUextent3D_v1 [24] {
        pub width: usize,
        pub height: usize,
        pub depth: usize,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUfabricCpyOperand [24] {
        pub r#type: CUfabricCpyOperandType,
        _pad4: [u8; 4],
        pub op: CUfabricCpyOperand_op,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUfabricCpyOperand_op [16] {
        pub ptr: CUfabricCpyOperand_op_ptr,
        pub le: CUfabricCpyOperand_op_le,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUfabricCpyOperand_op_le [16] {
        pub id: CUlogicalEndpointId,
        _pad4: [u8; 4],
        pub offset: cuuint64_t,
    }
    /// Since driver 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUfabricCpyOperand_op_ptr [16] {
        pub ptr: CUdeviceptr,
        pub locHint: CUmemLocation,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUfunc_st [0] {}
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUgraphDeviceUpdatableNode_st [0] {}
    /// Since driver 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUgraphEdgeData [8] {
        pub from_port: u8,
        pub to_port: u8,
        pub r#type: u8,
        reserved: [u8; 5],
    }
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUgraphExecUpdateResultInfo_v1 [24] {
        pub result: CUgraphExecUpdateResult,
        _pad4: [u8; 4],
        pub errorNode: CUgraphNode,
        pub errorFromNode: CUgraphNode,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUgraphExec_st [0] {}
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUgraphNodeParams [256] {
        pub r#type: CUgraphNodeType,
        reserved0: [i32; 3],
        pub variant: CUgraphNodeParams_variant,
        reserved2: i64,
    }
    /// Since driver 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUgraphNodeParams_variant [232] {
        reserved1: [i64; 29],
        pub kernel: CUDA_KERNEL_NODE_PARAMS_v3,
        pub memcpy: CUDA_MEMCPY_NODE_PARAMS,
        pub memset: CUDA_MEMSET_NODE_PARAMS_v2,
        pub host: CUDA_HOST_NODE_PARAMS_v2,
        pub graph: CUDA_CHILD_GRAPH_NODE_PARAMS,
        pub eventWait: CUDA_EVENT_WAIT_NODE_PARAMS,
        pub eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS,
        pub extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2,
        pub extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2,
        pub alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2,
        pub free: CUDA_MEM_FREE_NODE_PARAMS,
        pub memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2,
        pub conditional: CUDA_CONDITIONAL_NODE_PARAMS,
        pub memcpyBatch: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1,
        pub fabricCpyBatch: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1,
        pub asBytes: [c_char; 232],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUgraphNode_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUgraph_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUgraphicsResource_st [0] {}
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUgreenCtx_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    literal CUipcEventHandle_v1 [64] {
        pub reserved: [c_char; 64],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    literal CUipcMemHandle_v1 [64] {
        pub reserved: [c_char; 64],
    }
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUkern_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchAttribute [72] {
        pub id: CUlaunchAttributeID,
        pad: [c_char; 4],
        pub value: CUlaunchAttributeValue,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUlaunchAttributeValue [64] {
        pad: [c_char; 64],
        pub accessPolicyWindow: CUaccessPolicyWindow,
        pub cooperative: i32,
        pub syncPolicy: CUsynchronizationPolicy,
        pub clusterDim: CUlaunchAttributeValue_clusterDim,
        pub clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy,
        pub programmaticStreamSerializationAllowed: i32,
        pub programmaticEvent: CUlaunchAttributeValue_programmaticEvent,
        pub launchCompletionEvent: CUlaunchAttributeValue_launchCompletionEvent,
        pub priority: i32,
        pub memSyncDomainMap: CUlaunchMemSyncDomainMap,
        pub memSyncDomain: CUlaunchMemSyncDomain,
        pub preferredClusterDim: CUlaunchAttributeValue_preferredClusterDim,
        pub deviceUpdatableKernelNode: CUlaunchAttributeValue_deviceUpdatableKernelNode,
        pub sharedMemCarveout: u32,
        pub nvlinkUtilCentricScheduling: u32,
        pub portableClusterSizeMode: CUlaunchAttributePortableClusterMode,
        pub sharedMemoryMode: CUsharedMemoryMode,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchAttributeValue_clusterDim [12] {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }
    /// Since driver 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchAttributeValue_deviceUpdatableKernelNode [16] {
        pub deviceUpdatable: i32,
        _pad4: [u8; 4],
        pub devNode: CUgraphDeviceNode,
    }
    /// Since driver 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchAttributeValue_launchCompletionEvent [16] {
        pub event: CUevent,
        pub flags: i32,
        _pad12: [u8; 4],
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchAttributeValue_preferredClusterDim [12] {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchAttributeValue_programmaticEvent [16] {
        pub event: CUevent,
        pub flags: i32,
        pub triggerAtBlockStart: i32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchConfig [56] {
        pub gridDimX: u32,
        pub gridDimY: u32,
        pub gridDimZ: u32,
        pub blockDimX: u32,
        pub blockDimY: u32,
        pub blockDimZ: u32,
        pub sharedMemBytes: u32,
        _pad28: [u8; 4],
        pub hStream: CUstream,
        pub attrs: *mut CUlaunchAttribute,
        pub numAttrs: u32,
        _pad52: [u8; 4],
    }
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlaunchMemSyncDomainMap [2] {
        pub default_: u8,
        pub remote: u8,
    }
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUlib_st [0] {}
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlibraryHostUniversalFunctionAndDataTable [32] {
        pub functionTable: *mut c_void,
        pub functionWindowSize: usize,
        pub dataTable: *mut c_void,
        pub dataWindowSize: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUlinkState_st [0] {}
    /// Since driver 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlogicalEndpointFabricHandle [64] {
        pub data: [u8; 64],
    }
    /// Since driver 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlogicalEndpointProp_struct [24] {
        pub r#type: CUlogicalEndpointType,
        pub variant: CUlogicalEndpointProp_struct_variant,
        pub size: u64,
        pub ipcHandleTypes: u32,
        pub flags: u32,
    }
    /// Since driver 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUlogicalEndpointProp_struct_variant [4] {
        pub unicast: CUlogicalEndpointProp_struct_variant_unicast,
        pub multicast: CUlogicalEndpointProp_struct_variant_multicast,
    }
    /// Since driver 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlogicalEndpointProp_struct_variant_multicast [4] {
        pub numDevices: u32,
    }
    /// Since driver 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUlogicalEndpointProp_struct_variant_unicast [4] {
        pub device: CUdevice,
    }
    /// Since driver 12.9. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUlogsCallbackEntry_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemAccessDesc_v1 [12] {
        pub location: CUmemLocation,
        pub flags: CUmemAccess_flags,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemAllocationProp_v1 [32] {
        pub r#type: CUmemAllocationType,
        pub requestedHandleTypes: CUmemAllocationHandleType,
        pub location: CUmemLocation,
        pub win32HandleMetaData: *mut c_void,
        pub allocFlags: CUmemAllocationProp_v1_allocFlags,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemAllocationProp_v1_allocFlags [8] {
        pub compressionType: u8,
        pub gpuDirectRDMACapable: u8,
        pub usage: u16,
        reserved: [u8; 4],
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemDecompressParams [64] {
        pub srcNumBytes: usize,
        pub dstNumBytes: usize,
        pub dstActBytes: *mut cuuint32_t,
        pub src: *const c_void,
        pub dst: *mut c_void,
        pub algo: CUmemDecompressAlgorithm,
        padding: [u8; 20],
    }
    /// Since driver 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemFabricHandle_v1 [64] {
        pub data: [u8; 64],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemLocation_v1 [8] {
        pub r#type: CUmemLocationType,
        pub variant: CUmemLocation_v1_variant,
    }
    /// Since driver 13.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUmemLocation_v1_variant [4] {
        pub id: i32,
        pub localized: CUmemLocation_v1_variant_localized,
    }
    /// Since driver 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemLocation_v1_variant_localized [2] {
        pub deviceId: u8,
        pub localityDomainId: u8,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUmemPoolHandle_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemPoolProps_v1 [88] {
        pub allocType: CUmemAllocationType,
        pub handleTypes: CUmemAllocationHandleType,
        pub location: CUmemLocation,
        pub win32SecurityAttributes: *mut c_void,
        pub maxSize: usize,
        pub usage: u16,
        pub gpuDirectRDMACapable: u8,
        reserved: [u8; 53],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemPoolPtrExportData_v1 [64] {
        reserved: [u8; 64],
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemcpy3DOperand_v1 [40] {
        pub r#type: CUmemcpy3DOperandType,
        _pad4: [u8; 4],
        pub op: CUmemcpy3DOperand_v1_op,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUmemcpy3DOperand_v1_op [32] {
        pub ptr: CUmemcpy3DOperand_v1_op_ptr,
        pub array: CUmemcpy3DOperand_v1_op_array,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemcpy3DOperand_v1_op_array [32] {
        pub array: CUarray,
        pub offset: CUoffset3D,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemcpy3DOperand_v1_op_ptr [32] {
        pub ptr: CUdeviceptr,
        pub rowLength: usize,
        pub layerHeight: usize,
        pub locHint: CUmemLocation,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmemcpyAttributes_v1 [24] {
        pub srcAccessOrder: CUmemcpySrcAccessOrder,
        pub srcLocHint: CUmemLocation,
        pub dstLocHint: CUmemLocation,
        pub flags: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUmipmappedArray_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUmod_st [0] {}
    /// Since driver 12.1. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUmulticastObjectProp_v1 [32] {
        pub numDevices: u32,
        _pad4: [u8; 4],
        pub size: usize,
        pub handleTypes: u64,
        pub flags: u64,
    }
    /// Since driver 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUoffset3D_v1 [24] {
        pub x: usize,
        pub y: usize,
        pub z: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUstreamBatchMemOpParams_v1 [48] {
        pub operation: CUstreamBatchMemOpType,
        pub waitValue: CUstreamMemOpWaitValueParams_st,
        pub writeValue: CUstreamMemOpWriteValueParams_st,
        pub flushRemoteWrites: CUstreamMemOpFlushRemoteWritesParams_st,
        pub memoryBarrier: CUstreamMemOpMemoryBarrierParams_st,
        pub atomicReduction: CUstreamMemOpAtomicReductionParams_st,
        pad: [cuuint64_t; 6],
    }
    /// Since driver 13.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamCigCaptureParams [8] {
        pub streamCigParams: *mut CUstreamCigParam,
    }
    /// Since driver 13.2. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamCigParam [16] {
        pub streamSharedDataType: CUstreamCigDataType,
        _pad4: [u8; 4],
        pub streamSharedData: *mut c_void,
    }
    /// Since driver 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamMemOpAtomicReductionParams_st [40] {
        pub operation: CUstreamBatchMemOpType,
        pub flags: u32,
        pub reductionOp: CUstreamAtomicReductionOpType,
        pub dataType: CUstreamAtomicReductionDataType,
        pub address: CUdeviceptr,
        pub value: cuuint64_t,
        pub alias: CUdeviceptr,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamMemOpFlushRemoteWritesParams_st [8] {
        pub operation: CUstreamBatchMemOpType,
        pub flags: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamMemOpMemoryBarrierParams_st [8] {
        pub operation: CUstreamBatchMemOpType,
        pub flags: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamMemOpWaitValueParams_st [40] {
        pub operation: CUstreamBatchMemOpType,
        _pad4: [u8; 4],
        pub address: CUdeviceptr,
        pub variant: CUstreamMemOpWaitValueParams_st_variant,
        pub flags: u32,
        _pad28: [u8; 4],
        pub alias: CUdeviceptr,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUstreamMemOpWaitValueParams_st_variant [8] {
        pub value: cuuint32_t,
        pub value64: cuuint64_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    struct CUstreamMemOpWriteValueParams_st [40] {
        pub operation: CUstreamBatchMemOpType,
        _pad4: [u8; 4],
        pub address: CUdeviceptr,
        pub variant: CUstreamMemOpWriteValueParams_st_variant,
        pub flags: u32,
        _pad28: [u8; 4],
        pub alias: CUdeviceptr,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    union CUstreamMemOpWriteValueParams_st_variant [8] {
        pub value: cuuint32_t,
        pub value64: cuuint64_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUstream_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUsurfref_st [0] {}
    /// Since driver 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    #[repr(align(128))]
    struct CUtensorMap [128] {
        pub opaque: [cuuint64_t; 16],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUtexref_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    opaque CUuserObject_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html)
    literal CUuuid [16] {
        pub bytes: [c_char; 16],
    }
}
