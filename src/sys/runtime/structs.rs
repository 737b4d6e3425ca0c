// Generated from symbols.toml by `cargo xtask generate`. Do not edit.
#[allow(unused_imports)]
use super::*;

structs! {
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque CUexternalMemory_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque CUexternalSemaphore_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaAccessPolicyWindow [32] {
        pub base_ptr: *mut c_void,
        pub num_bytes: usize,
        pub hitRatio: f32,
        pub hitProp: cudaAccessProperty,
        pub missProp: cudaAccessProperty,
        _pad28: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque cudaArray [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaArrayMemoryRequirements [32] {
        pub size: usize,
        pub alignment: usize,
        reserved: [u32; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaArraySparseProperties [48] {
        pub tileExtent: cudaArraySparseProperties_tileExtent,
        pub miptailFirstLevel: u32,
        pub miptailSize: u64,
        pub flags: u32,
        reserved: [u32; 4],
        _pad44: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaArraySparseProperties_tileExtent [12] {
        pub width: u32,
        pub height: u32,
        pub depth: u32,
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque cudaAsyncCallbackEntry [0] {}
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaAsyncNotificationInfo [16] {
        pub r#type: cudaAsyncNotificationType,
        _pad4: [u8; 4],
        pub info: cudaAsyncNotificationInfo_info,
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaAsyncNotificationInfo_info [8] {
        pub overBudget: cudaAsyncNotificationInfo_info_overBudget,
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaAsyncNotificationInfo_info_overBudget [8] {
        pub bytesOverBudget: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaChannelFormatDesc [20] {
        pub x: i32,
        pub y: i32,
        pub z: i32,
        pub w: i32,
        pub f: cudaChannelFormatKind,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaChildGraphNodeParams [16] {
        pub graph: cudaGraph_t,
        pub ownership: cudaGraphChildGraphNodeOwnership,
        _pad12: [u8; 4],
    }
    /// Since runtime 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaConditionalNodeParams [32] {
        pub handle: cudaGraphConditionalHandle,
        pub r#type: cudaGraphConditionalNodeType,
        pub size: u32,
        pub phGraph_out: *mut cudaGraph_t,
        pub ctx: cudaExecutionContext_t,
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaDevResource [144] {
        pub r#type: cudaDevResourceType,
        _internal_padding: [u8; 92],
        pub variant: cudaDevResource_variant,
        pub nextResource: *mut cudaDevResource,
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaDevResource_variant [40] {
        pub sm: cudaDevSmResource,
        pub wqConfig: cudaDevWorkqueueConfigResource,
        pub wq: cudaDevWorkqueueResource,
        _oversize: [u8; 40],
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaDevSmResource [20] {
        pub smCount: u32,
        pub minSmPartitionSize: u32,
        pub smCoscheduledAlignment: u32,
        pub flags: u32,
        pub localityDomainId: u32,
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaDevSmResourceGroupParams [64] {
        pub smCount: u32,
        pub coscheduledSmCount: u32,
        pub preferredCoscheduledSmCount: u32,
        pub flags: u32,
        pub localityDomainId: u32,
        reserved: [u32; 11],
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaDevWorkqueueConfigResource [12] {
        pub device: i32,
        pub wqConcurrencyLimit: u32,
        pub sharingScope: cudaDevWorkqueueConfigScope,
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaDevWorkqueueResource [40] {
        reserved: [u8; 40],
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaEventRecordNodeParams [16] {
        pub event: cudaEvent_t,
        pub ctx: cudaExecutionContext_t,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaEventWaitNodeParams [8] {
        pub event: cudaEvent_t,
    }
    /// Since runtime 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque cudaExecutionContext_st [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    literal cudaExtent [24] {
        pub width: usize,
        pub height: usize,
        pub depth: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaExternalMemoryHandleDesc_handle [16] {
        pub fd: i32,
        pub win32: cudaExternalMemoryHandleDesc_handle_win32,
        pub nvSciBufObject: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalMemoryHandleDesc_handle_win32 [16] {
        pub handle: *mut c_void,
        pub name: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaExternalSemaphoreHandleDesc_handle [16] {
        pub fd: i32,
        pub win32: cudaExternalSemaphoreHandleDesc_handle_win32,
        pub nvSciSyncObj: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreHandleDesc_handle_win32 [16] {
        pub handle: *mut c_void,
        pub name: *const c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalNodeParams [24] {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreSignalParams,
        pub numExtSems: u32,
        _pad20: [u8; 4],
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalNodeParamsV2 [32] {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreSignalParams,
        pub numExtSems: u32,
        _pad20: [u8; 4],
        pub ctx: cudaExecutionContext_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams [144] {
        pub params: cudaExternalSemaphoreSignalParams_params,
        pub flags: u32,
        reserved: [u32; 16],
        _pad140: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_params [72] {
        pub fence: cudaExternalSemaphoreSignalParams_params_fence,
        pub nvSciSync: cudaExternalSemaphoreSignalParams_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreSignalParams_params_keyedMutex,
        reserved: [u32; 12],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_params_fence [8] {
        pub value: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_params_keyedMutex [8] {
        pub key: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaExternalSemaphoreSignalParams_params_nvSciSync [8] {
        pub fence: *mut c_void,
        reserved: u64,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_v1 [32] {
        pub params: cudaExternalSemaphoreSignalParams_v1_params,
        pub flags: u32,
        _pad28: [u8; 4],
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_v1_params [24] {
        pub fence: cudaExternalSemaphoreSignalParams_v1_params_fence,
        pub nvSciSync: cudaExternalSemaphoreSignalParams_v1_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreSignalParams_v1_params_keyedMutex,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_v1_params_fence [8] {
        pub value: u64,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreSignalParams_v1_params_keyedMutex [8] {
        pub key: u64,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaExternalSemaphoreSignalParams_v1_params_nvSciSync [8] {
        pub fence: *mut c_void,
        reserved: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitNodeParams [24] {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreWaitParams,
        pub numExtSems: u32,
        _pad20: [u8; 4],
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitNodeParamsV2 [32] {
        pub extSemArray: *mut cudaExternalSemaphore_t,
        pub paramsArray: *const cudaExternalSemaphoreWaitParams,
        pub numExtSems: u32,
        _pad20: [u8; 4],
        pub ctx: cudaExecutionContext_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams [144] {
        pub params: cudaExternalSemaphoreWaitParams_params,
        pub flags: u32,
        reserved: [u32; 16],
        _pad140: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_params [72] {
        pub fence: cudaExternalSemaphoreWaitParams_params_fence,
        pub nvSciSync: cudaExternalSemaphoreWaitParams_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreWaitParams_params_keyedMutex,
        reserved: [u32; 10],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_params_fence [8] {
        pub value: u64,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_params_keyedMutex [16] {
        pub key: u64,
        pub timeoutMs: u32,
        _pad12: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaExternalSemaphoreWaitParams_params_nvSciSync [8] {
        pub fence: *mut c_void,
        reserved: u64,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_v1 [40] {
        pub params: cudaExternalSemaphoreWaitParams_v1_params,
        pub flags: u32,
        _pad36: [u8; 4],
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_v1_params [32] {
        pub fence: cudaExternalSemaphoreWaitParams_v1_params_fence,
        pub nvSciSync: cudaExternalSemaphoreWaitParams_v1_params_nvSciSync,
        pub keyedMutex: cudaExternalSemaphoreWaitParams_v1_params_keyedMutex,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_v1_params_fence [8] {
        pub value: u64,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaExternalSemaphoreWaitParams_v1_params_keyedMutex [16] {
        pub key: u64,
        pub timeoutMs: u32,
        _pad12: [u8; 4],
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaExternalSemaphoreWaitParams_v1_params_nvSciSync [8] {
        pub fence: *mut c_void,
        reserved: u64,
    }
    /// Since runtime 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphEdgeData [8] {
        pub from_port: u8,
        pub to_port: u8,
        pub r#type: u8,
        reserved: [u8; 5],
    }
    /// Since runtime 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphExecUpdateResultInfo [24] {
        pub result: cudaGraphExecUpdateResult,
        _pad4: [u8; 4],
        pub errorNode: cudaGraphNode_t,
        pub errorFromNode: cudaGraphNode_t,
    }
    /// Since runtime 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphInstantiateParams [32] {
        pub flags: u64,
        pub uploadStream: cudaStream_t,
        pub errNode_out: cudaGraphNode_t,
        pub result_out: cudaGraphInstantiateResult,
        _pad28: [u8; 4],
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphKernelNodeUpdate [40] {
        pub node: cudaGraphDeviceNode_t,
        pub field: cudaGraphKernelNodeField,
        _pad12: [u8; 4],
        pub updateData: cudaGraphKernelNodeUpdate_updateData,
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaGraphKernelNodeUpdate_updateData [24] {
        pub gridDim: dim3,
        pub param: cudaGraphKernelNodeUpdate_updateData_param,
        pub isEnabled: u32,
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphKernelNodeUpdate_updateData_param [24] {
        pub pValue: *const c_void,
        pub offset: usize,
        pub size: usize,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphNodeParams [256] {
        pub r#type: cudaGraphNodeType,
        reserved0: [i32; 3],
        pub variant: cudaGraphNodeParams_variant,
        reserved2: i64,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaGraphNodeParams_variant [232] {
        reserved1: [i64; 29],
        pub kernel: cudaKernelNodeParamsV2,
        pub memcpy: cudaMemcpyNodeParams,
        pub memset: cudaMemsetParamsV2,
        pub host: cudaHostNodeParamsV2,
        pub graph: cudaChildGraphNodeParams,
        pub eventWait: cudaEventWaitNodeParams,
        pub eventRecord: cudaEventRecordNodeParams,
        pub extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2,
        pub extSemWait: cudaExternalSemaphoreWaitNodeParamsV2,
        pub alloc: cudaMemAllocNodeParamsV2,
        pub free: cudaMemFreeNodeParams,
        pub conditional: cudaConditionalNodeParams,
        pub memcpyBatch: cudaMemcpyBatchNodeParams,
    }
    /// Since runtime 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaGraphRecaptureCallbackData [16] {
        pub callbackFunc: cudaGraphRecaptureCallback_t,
        pub userData: *mut c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque cudaGraphicsResource [0] {}
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaHostNodeParams [16] {
        pub r#fn: cudaHostFn_t,
        pub userData: *mut c_void,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaHostNodeParamsV2 [32] {
        pub r#fn: cudaHostFn_t,
        pub userData: *mut c_void,
        pub syncMode: u32,
        _pad20: [u8; 4],
        pub ctx: cudaExecutionContext_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    literal cudaIpcEventHandle_t [64] {
        pub reserved: [c_char; 64],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    literal cudaIpcMemHandle_t [64] {
        pub reserved: [c_char; 64],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaKernelNodeParams [56] {
        pub func: *mut c_void,
        pub gridDim: dim3,
        pub blockDim: dim3,
        pub sharedMemBytes: u32,
        _pad36: [u8; 4],
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaKernelNodeParamsV2 [72] {
        pub variant: cudaKernelNodeParamsV2_variant,
        pub gridDim: dim3,
        pub blockDim: dim3,
        pub sharedMemBytes: u32,
        _pad36: [u8; 4],
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        pub ctx: cudaExecutionContext_t,
        pub functionType: cudaKernelFunctionType,
        _pad68: [u8; 4],
    }
    /// Since runtime 13.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaKernelNodeParamsV2_variant [8] {
        pub func: *mut c_void,
        pub kern: cudaKernel_t,
        pub cuFunc: cudaFunction_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchAttribute [72] {
        pub id: cudaLaunchAttributeID,
        pad: [c_char; 4],
        pub val: cudaLaunchAttributeValue,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaLaunchAttributeValue [64] {
        pad: [c_char; 64],
        pub accessPolicyWindow: cudaAccessPolicyWindow,
        pub cooperative: i32,
        pub syncPolicy: cudaSynchronizationPolicy,
        pub clusterDim: cudaLaunchAttributeValue_clusterDim,
        pub clusterSchedulingPolicyPreference: cudaClusterSchedulingPolicy,
        pub programmaticStreamSerializationAllowed: i32,
        pub programmaticEvent: cudaLaunchAttributeValue_programmaticEvent,
        pub priority: i32,
        pub memSyncDomainMap: cudaLaunchMemSyncDomainMap,
        pub memSyncDomain: cudaLaunchMemSyncDomain,
        pub preferredClusterDim: cudaLaunchAttributeValue_preferredClusterDim,
        pub launchCompletionEvent: cudaLaunchAttributeValue_launchCompletionEvent,
        pub deviceUpdatableKernelNode: cudaLaunchAttributeValue_deviceUpdatableKernelNode,
        pub sharedMemCarveout: u32,
        pub nvlinkUtilCentricScheduling: u32,
        pub portableClusterSizeMode: cudaLaunchAttributePortableClusterMode,
        pub sharedMemoryMode: cudaSharedMemoryMode,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchAttributeValue_clusterDim [12] {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }
    /// Since runtime 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchAttributeValue_deviceUpdatableKernelNode [16] {
        pub deviceUpdatable: i32,
        _pad4: [u8; 4],
        pub devNode: cudaGraphDeviceNode_t,
    }
    /// Since runtime 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchAttributeValue_launchCompletionEvent [16] {
        pub event: cudaEvent_t,
        pub flags: i32,
        _pad12: [u8; 4],
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchAttributeValue_preferredClusterDim [12] {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchAttributeValue_programmaticEvent [16] {
        pub event: cudaEvent_t,
        pub flags: i32,
        pub triggerAtBlockStart: i32,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchConfig_t [56] {
        pub gridDim: dim3,
        pub blockDim: dim3,
        pub dynamicSmemBytes: usize,
        pub stream: cudaStream_t,
        pub attrs: *mut cudaLaunchAttribute,
        pub numAttrs: u32,
        _pad52: [u8; 4],
    }
    /// Since runtime 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchMemSyncDomainMap [2] {
        pub default_: u8,
        pub remote: u8,
    }
    /// In runtime 11.8 to 12.9. [Reference](https://docs.nvidia.com/cuda/archive/12.9.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaLaunchParams [56] {
        pub func: *mut c_void,
        pub gridDim: dim3,
        pub blockDim: dim3,
        pub args: *mut *mut c_void,
        pub sharedMem: usize,
        pub stream: cudaStream_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemAccessDesc [12] {
        pub location: cudaMemLocation,
        pub flags: cudaMemAccessFlags,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemAllocNodeParams [120] {
        pub poolProps: cudaMemPoolProps,
        pub accessDescs: *const cudaMemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: *mut c_void,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemAllocNodeParamsV2 [120] {
        pub poolProps: cudaMemPoolProps,
        pub accessDescs: *const cudaMemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: *mut c_void,
    }
    /// Since runtime 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    literal cudaMemFabricHandle_t [64] {
        pub reserved: [c_char; 64],
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemFreeNodeParams [8] {
        pub dptr: *mut c_void,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemLocation [8] {
        pub r#type: cudaMemLocationType,
        pub variant: cudaMemLocation_variant,
    }
    /// Since runtime 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaMemLocation_variant [4] {
        pub id: i32,
        pub localized: cudaMemLocation_variant_localized,
    }
    /// Since runtime 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemLocation_variant_localized [2] {
        pub deviceId: u8,
        pub localityDomainId: u8,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemPoolProps [88] {
        pub allocType: cudaMemAllocationType,
        pub handleTypes: cudaMemAllocationHandleType,
        pub location: cudaMemLocation,
        pub win32SecurityAttributes: *mut c_void,
        pub maxSize: usize,
        pub usage: u16,
        reserved: [u8; 53],
        reserved1: u8,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemPoolPtrExportData [64] {
        reserved: [u8; 64],
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpy3DBatchOp [112] {
        pub src: cudaMemcpy3DOperand,
        pub dst: cudaMemcpy3DOperand,
        pub extent: cudaExtent,
        pub srcAccessOrder: cudaMemcpySrcAccessOrder,
        pub flags: u32,
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpy3DOperand [40] {
        pub r#type: cudaMemcpy3DOperandType,
        _pad4: [u8; 4],
        pub op: cudaMemcpy3DOperand_op,
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaMemcpy3DOperand_op [32] {
        pub ptr: cudaMemcpy3DOperand_op_ptr,
        pub array: cudaMemcpy3DOperand_op_array,
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpy3DOperand_op_array [32] {
        pub array: cudaArray_t,
        pub offset: cudaOffset3D,
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpy3DOperand_op_ptr [32] {
        pub ptr: *mut c_void,
        pub rowLength: usize,
        pub layerHeight: usize,
        pub locHint: cudaMemLocation,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpy3DParms [160] {
        pub srcArray: cudaArray_t,
        pub srcPos: cudaPos,
        pub srcPtr: cudaPitchedPtr,
        pub dstArray: cudaArray_t,
        pub dstPos: cudaPos,
        pub dstPtr: cudaPitchedPtr,
        pub extent: cudaExtent,
        pub kind: cudaMemcpyKind,
        _pad156: [u8; 4],
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpy3DPeerParms [168] {
        pub srcArray: cudaArray_t,
        pub srcPos: cudaPos,
        pub srcPtr: cudaPitchedPtr,
        pub srcDevice: i32,
        _pad68: [u8; 4],
        pub dstArray: cudaArray_t,
        pub dstPos: cudaPos,
        pub dstPtr: cudaPitchedPtr,
        pub dstDevice: i32,
        _pad140: [u8; 4],
        pub extent: cudaExtent,
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpyAttributes [24] {
        pub srcAccessOrder: cudaMemcpySrcAccessOrder,
        pub srcLocHint: cudaMemLocation,
        pub dstLocHint: cudaMemLocation,
        pub flags: u32,
    }
    /// Since runtime 13.5. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpyBatchNodeParams [64] {
        pub count: usize,
        pub dsts: *mut *mut c_void,
        pub srcs: *mut *mut c_void,
        pub sizes: *mut usize,
        pub attrs: *mut cudaMemcpyAttributes,
        pub attrsIdxs: *mut usize,
        pub numAttrs: usize,
        pub ctx: cudaExecutionContext_t,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemcpyNodeParams [176] {
        pub flags: i32,
        reserved: i32,
        pub ctx: cudaExecutionContext_t,
        pub copyParams: cudaMemcpy3DParms,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemsetParams [40] {
        pub dst: *mut c_void,
        pub pitch: usize,
        pub value: u32,
        pub elementSize: u32,
        pub width: usize,
        pub height: usize,
    }
    /// Since runtime 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaMemsetParamsV2 [48] {
        pub dst: *mut c_void,
        pub pitch: usize,
        pub value: u32,
        pub elementSize: u32,
        pub width: usize,
        pub height: usize,
        pub ctx: cudaExecutionContext_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    opaque cudaMipmappedArray [0] {}
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaOffset3D [24] {
        pub x: usize,
        pub y: usize,
        pub z: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaPitchedPtr [32] {
        pub ptr: *mut c_void,
        pub pitch: usize,
        pub xsize: usize,
        pub ysize: usize,
    }
    /// Since runtime 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    union cudaPointerAttributes_variant [8] {
        pub localityDomainOrdinal: i32,
        unused: c_long,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    literal cudaPos [24] {
        pub x: usize,
        pub y: usize,
        pub z: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaResourceDesc_res_array [8] {
        pub array: cudaArray_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaResourceDesc_res_linear [40] {
        pub devPtr: *mut c_void,
        pub desc: cudaChannelFormatDesc,
        _pad28: [u8; 4],
        pub sizeInBytes: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaResourceDesc_res_mipmap [8] {
        pub mipmap: cudaMipmappedArray_t,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaResourceDesc_res_pitch2D [56] {
        pub devPtr: *mut c_void,
        pub desc: cudaChannelFormatDesc,
        _pad28: [u8; 4],
        pub width: usize,
        pub height: usize,
        pub pitchInBytes: usize,
    }
    /// Since runtime 13.0. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaResourceDesc_res_reserved [128] {
        reserved: [i32; 32],
    }
    /// In runtime 11.8 only. [Reference](https://docs.nvidia.com/cuda/archive/11.8.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudaTextureDesc_v2 [72] {
        pub addressMode: [cudaTextureAddressMode; 3],
        pub filterMode: cudaTextureFilterMode,
        pub readMode: cudaTextureReadMode,
        pub sRGB: i32,
        pub borderColor: [f32; 4],
        pub normalizedCoords: i32,
        pub maxAnisotropy: u32,
        pub mipmapFilterMode: cudaTextureFilterMode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        pub disableTrilinearOptimization: i32,
        pub seamlessCubemap: i32,
    }
    /// Since runtime 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    struct cudalibraryHostUniversalFunctionAndDataTable [32] {
        pub functionTable: *mut c_void,
        pub functionWindowSize: usize,
        pub dataTable: *mut c_void,
        pub dataWindowSize: usize,
    }
    /// In every supported release. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html)
    literal dim3 [12] {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }
    /// In runtime 11.8 only. [Reference](https://docs.nvidia.com/cuda/archive/11.8.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct surfaceReference [20] {
        pub channelDesc: cudaChannelFormatDesc,
    }
    /// In runtime 11.8 only. [Reference](https://docs.nvidia.com/cuda/archive/11.8.0/cuda-runtime-api/group__CUDART__TYPES.html)
    struct textureReference [124] {
        pub normalized: i32,
        pub filterMode: cudaTextureFilterMode,
        pub addressMode: [cudaTextureAddressMode; 3],
        pub channelDesc: cudaChannelFormatDesc,
        pub sRGB: i32,
        pub maxAnisotropy: u32,
        pub mipmapFilterMode: cudaTextureFilterMode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        pub disableTrilinearOptimization: i32,
        __cudaReserved: [i32; 14],
    }
}
