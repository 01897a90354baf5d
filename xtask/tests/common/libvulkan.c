/* A stand-in for Vulkan's loader. It answers questions about its devices, and runs nothing.
 *
 * STANDIN_FREE gives the free bytes of each. Fields are written at their offsets in vulkan_core.h. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { INTEGRATED = 1, DISCRETE = 2, CPU = 4 };
enum { IDS = 1000071004, DRIVER = 1000196000, BUDGET = 1000237000, FLOAT16_INT8 = 1000082000 };

typedef struct Chained { uint32_t type; struct Chained *next; char body[]; } Chained;
typedef struct { const char *name, *driver; uint32_t type, minor, largest_buffer; char uuid; } Device;

/* The card has the UUID of the first device in libcuda.c, and two drivers show it. */
static const Device DEVICES[] = {
    {"Emulator", "soft", CPU, 3, 30000, 0x33},
    {"Old chip", "old", INTEGRATED, 2, 1 << 30, 0x44},
    {"Card", "first", DISCRETE, 4, 1 << 30, 0x11},
    {"Card", "second", DISCRETE, 4, 1 << 30, 0x11},
};

#define FIELD(type, structure, offset) (*(type *)((structure)->body + (offset)))

int vkCreateInstance(void *info, void *allocator, void **instance) { return *instance = instance, 0; }
void vkDestroyInstance(void *instance, void *allocator) {}

int vkEnumeratePhysicalDevices(void *instance, uint32_t *count, const Device **devices) {
  *count = sizeof DEVICES / sizeof *DEVICES;
  for (uint32_t index = 0; index < *count; index++) devices[index] = DEVICES + index;
  return 0;
}

void vkGetPhysicalDeviceProperties2(const Device *device, Chained *properties) {
  FIELD(uint32_t, properties, 0) = 1 << 22 | device->minor << 12;
  FIELD(uint32_t, properties, 16) = device->type;
  strcpy(properties->body + 20, device->name);
  FIELD(uint32_t, properties, 324) = device->largest_buffer;
  FIELD(uint32_t, properties, 516) = device->type == DISCRETE ? INT32_MAX : 65535;
  for (Chained *more = properties->next; more; more = more->next) {
    if (more->type == IDS) memset(more->body, device->uuid, 16);
    if (more->type == DRIVER) strcpy(more->body + 4, device->driver), strcpy(more->body + 260, "1.0");
  }
}

/* The first heap is the host's, and is the larger. */
void vkGetPhysicalDeviceMemoryProperties2(const Device *device, Chained *memory) {
  FIELD(uint32_t, memory, 260) = 2;
  FIELD(uint64_t, memory, 264) = 64000000000;
  FIELD(uint64_t, memory, 280) = 8000000000;
  FIELD(uint32_t, memory, 288) = 1;
  if (memory->next->type == BUDGET && getenv("STANDIN_FREE"))
    FIELD(uint64_t, memory->next, 8) = strtoull(getenv("STANDIN_FREE"), 0, 10);
}

void vkGetPhysicalDeviceFeatures2(const Device *device, Chained *features) {
  FIELD(uint32_t, features, 164) = 1;
  for (Chained *more = features->next; more; more = more->next) {
    FIELD(uint32_t, more, 0) = more->type != FLOAT16_INT8 || device->minor > 2;
    FIELD(uint32_t, more, 4) = 1;
  }
}
