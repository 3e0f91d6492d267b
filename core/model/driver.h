#pragma once

// What is known of the GPUs and of NVIDIA's driver.

#include "core/model/driver_setup.h"

#include <algorithm>
#include <memory>

namespace core {

struct Gpu {
    int index = 0;
    QString name;
    Version capability;
    int multiprocessors = 0, clockMegahertz = 0; ///< Zero where unknown.
    /// A Jetson's, before CUDA 13.2. Other GPUs also run the machine code of earlier ones of their generation.
    bool runsOnlyItsOwnCode = false;
};

/// Null if there is none.
inline const Gpu* newestOf(const std::vector<Gpu>& gpus) {
    return gpus.empty() ? nullptr : &*std::ranges::max_element(gpus, {}, &Gpu::capability);
}

/// The one that programs are meant to run on: a V100 beside a new card for the display. Null if there is none.
inline const Gpu* strongestOf(const std::vector<Gpu>& gpus) {
    const auto strength = [](const Gpu& gpu) { return std::pair(gpu.multiprocessors, gpu.capability); };
    return gpus.empty() ? nullptr : &*std::ranges::max_element(gpus, {}, strength);
}

/// The GPUs and the driver of another machine, as the user names them. What is left empty is as it is here.
struct OtherMachine {
    std::vector<std::string> gpus;
    std::string driver;

    bool isNamed() const { return !gpus.empty() || !driver.empty(); }
    bool operator==(const OtherMachine&) const = default;
};

/// Where WSL2 mounts the driver of Windows.
inline const Path wslFolder = "/usr/lib/wsl/lib";

/// What cuInit returned, by NVIDIA's numbers. It can be any other number too.
enum class DriverStatus {
    Started = 0,
    Stub = 34,
    NoDevice = 100,
    SystemNotReady = 802,
    KernelMismatch = 803,
    NotForwardCompatible = 804,
    Unknown = 999,
};

/// An NVIDIA display or 3D controller on the PCI bus, which needs no driver to be seen.
struct Card {
    Gpu gpu;
    bool isPassedThrough = false; ///< It is bound to vfio-pci, for a virtual machine.
    bool isVirtual = false;       ///< It is a vGPU: a share of a card that the host of this virtual machine has.
};

/// What the kernel and the environment show, which tells why a driver sees no GPU.
struct DriverSigns {
    std::optional<std::string> visibleDevices; ///< CUDA_VISIBLE_DEVICES, which hides all when set and empty.
    bool inContainer = false;
    std::vector<Card> cards;
    bool busIsHidden = false; ///< As in some sandboxes, so there may be cards all the same.
    bool moduleIsLoaded = false;
    bool devicesAreOpen = false; ///< This user may use /dev/nvidiactl.
    bool hasScheduler = false;   ///< A cluster's, such as Slurm, is at hand.
    bool isInJob = false;

    bool isLoginNode() const { return hasScheduler && !isInJob; }
};

struct Driver {
    bool present = false; ///< It starts, and so could run a program.
    std::optional<Version> version;
    /// The newest CUDA that libcuda offers. With forward compatibility that is more than `version` implies.
    std::optional<Version> cuda;
    std::vector<Gpu> gpus;  ///< Those that programs see, in CUDA's order.
    std::vector<Gpu> cards; ///< All that the kernel's driver has, in nvidia-smi's order.
    /// Those on the PCI bus that are meant for this system: not a container's host's, nor a virtual machine's.
    std::vector<Gpu> onBus;
    bool onWsl = false;

    Path libraryFolder; ///< Where libcuda.so.1 is; empty if it is not found.
    std::optional<DriverStatus> status;
    bool differsFromKernel = false; ///< NVML says that the libraries and the loaded module are of two releases.
    DriverSigns signs;
    DriverSetup setup; ///< Read only where a card is on the bus.
    QString problem;   ///< How it failed to start, in its own words.
    /// Where its GPUs and its version are those of another machine, this one's own.
    std::shared_ptr<const Driver> own;
    OtherMachine named; ///< As the user named that one.

    bool isAssumed() const { return own != nullptr; }
    /// On a GeForce, a library newer than the module is taken for an attempt at forward compatibility.
    bool isMismatched() const {
        return !present && (differsFromKernel || status == DriverStatus::KernelMismatch ||
                            status == DriverStatus::NotForwardCompatible);
    }

    /// Whether it starts or not.
    bool isInstalled() const { return present || !libraryFolder.empty(); }
    /// Where it offers programs no GPU today, its cards are what they will get.
    const std::vector<Gpu>& knownGpus() const;
    /// The one that a program would be run on, beside an old display card; null if there is none.
    const Gpu* newestGpu() const { return newestOf(gpus); }
    /// Whether the kernel's part works, whatever programs get.
    bool runsCards() const;
    /// "NVIDIA V100 with driver 580", as far as either is known.
    QString text() const;
};

} // namespace core
