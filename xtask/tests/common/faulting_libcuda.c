/* The stand-in for NVIDIA's driver, with all that IREE calls. It accepts work, and its first kernel faults.
 * The fault shows at the next wait, and stays. */

#define cuGetProcAddress refuse_every_call
#include "libcuda.c"
#undef cuGetProcAddress

enum { ILLEGAL_ADDRESS = 700 };

static volatile int status = SUCCESS;

static int succeed(void) { return SUCCESS; }
static int fail_after_the_fault(void) { return status; }
static int launch(void) { return status = ILLEGAL_ADDRESS, SUCCESS; }
static int make_handle(void **handle) { return *handle = handle, SUCCESS; }
static int allocate(void **memory, size_t size) { return *memory = calloc(1, size), status; }
static int same_pointer(void **device, void *host) { return *device = host, SUCCESS; }
static int has_plenty(int *value) { return *value = 1 << 16, SUCCESS; }

int cuGetErrorName(int error, const char **name) { return *name = "CUDA_ERROR_ILLEGAL_ADDRESS", SUCCESS; }
int cuStreamQuery(void *stream) { return status; }
int cuGetProcAddress(const char *name, void **function);

static const struct { const char *start; void *function; } ENTRIES[] = {
    {"cuGetProcAddress", cuGetProcAddress},
    {"cuDeviceGetCount", cuDeviceGetCount},
    {"cuDeviceGetName", cuDeviceGetName},
    {"cuDeviceGetUuid", cuDeviceGetUuid},
    {"cuDeviceGetAttribute", has_plenty},
    {"cuDeviceGet", cuDeviceGet},
    {"cuDevicePrimaryCtxRetain", make_handle},
    {"cuGetError", cuGetErrorName},
    {"cuMemAlloc", allocate},
    {"cuMemHostAlloc", allocate},
    {"cuMemHostGetDevicePointer", same_pointer},
    {"cuMemPoolCreate", make_handle},
    {"cuStreamCreate", make_handle},
    {"cuEventCreate", make_handle},
    {"cuModuleLoad", make_handle},
    {"cuModuleGet", make_handle},
    {"cuGraphCreate", make_handle},
    {"cuGraphAdd", make_handle},
    {"cuGraphInstantiate", make_handle},
    {"cuLaunchKernel", launch},
    {"cuGraphAddKernelNode", launch},
    {"cuEventSynchronize", fail_after_the_fault},
    {"cuStreamSynchronize", fail_after_the_fault},
    {"", succeed},
};

/* The entry with the longest start that matches. */
int cuGetProcAddress(const char *name, void **function) {
  size_t longest = 0;
  for (size_t index = 0; index < sizeof ENTRIES / sizeof *ENTRIES; index++) {
    size_t length = strlen(ENTRIES[index].start);
    if (!strncmp(name, ENTRIES[index].start, length) && length >= longest)
      longest = length, *function = ENTRIES[index].function;
  }
  return SUCCESS;
}
