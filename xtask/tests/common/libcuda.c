/* A stand-in for NVIDIA's driver, with two devices. It answers questions about them, and runs nothing.
 *
 * STANDIN_TOTAL and STANDIN_FREE give their memory in bytes, which STANDIN_INTEGRATED makes the host's.
 * When IREE first calls in, it runs the shell command STANDIN_ON_USE and then fails.
 * STANDIN_CUDA is the release that it supports, such as 13000. With STANDIN_STUCK, making a context hangs. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SUCCESS = 0, NO_DEVICE = 100, NOT_SUPPORTED = 801, INTEGRATED = 18, CAPABILITY_MAJOR = 75 };

/* The physical number of a visible device, or -1. A UUID here is one digit, repeated. */
static int physical(int ordinal) {
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  if (!visible) return ordinal < 2 ? ordinal : -1;
  if (!*visible || ordinal > 0) return -1;
  return strncmp(visible, "GPU-", 4) ? atoi(visible) : visible[4] - '1';
}

static size_t bytes(const char *name) { return getenv(name) ? strtoull(getenv(name), 0, 10) : 8000000000; }

int cuInit(unsigned flags) { return physical(0) < 0 ? NO_DEVICE : SUCCESS; }
int cuDriverGetVersion(int *version) { return *version = getenv("STANDIN_CUDA") ? atoi(getenv("STANDIN_CUDA")) : 12080, SUCCESS; }
int cuDeviceGetCount(int *count) { return *count = physical(1) < 0 ? 1 : 2, SUCCESS; }
int cuDeviceGet(int *device, int ordinal) { return *device = physical(ordinal), SUCCESS; }
int cuDeviceGetName(char *name, int length, int device) { return snprintf(name, length, "Stand-in %d", device), SUCCESS; }
int cuDeviceGetUuid(char *uuid, int device) { return memset(uuid, 0x11 * (device + 1), 16), SUCCESS; }
int cuDeviceTotalMem_v2(size_t *total, int device) { return *total = bytes("STANDIN_TOTAL"), SUCCESS; }
int cuMemGetInfo_v2(size_t *left, size_t *total) { return *left = bytes("STANDIN_FREE"), cuDeviceTotalMem_v2(total, 0); }
int cuDevicePrimaryCtxRetain(void **context, int device) { return sleep(getenv("STANDIN_STUCK") ? 600 : 0), *context = context, SUCCESS; }
int cuDevicePrimaryCtxRelease_v2(int device) { return SUCCESS; }
int cuCtxGetCurrent(void **context) { return *context = 0, SUCCESS; }
int cuCtxSetCurrent(void *context) { return SUCCESS; }

/* Device 0 is an sm_90, and device 1 an sm_120. */
int cuDeviceGetAttribute(int *value, int attribute, int device) {
  if (attribute == INTEGRATED) return *value = getenv("STANDIN_INTEGRATED") != 0, SUCCESS;
  return *value = attribute == CAPABILITY_MAJOR ? 9 + 3 * device : 0, SUCCESS;
}

int cuGetProcAddress(void) {
  static int used;
  if (!used++ && getenv("STANDIN_ON_USE") && system(getenv("STANDIN_ON_USE"))) abort();
  return NOT_SUPPORTED;
}
int cuGetProcAddress_v2(void) { return cuGetProcAddress(); }
