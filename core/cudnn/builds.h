#pragma once

// The frameworks' ready-made builds, by resources/data/builds.json, and which GPUs and drivers a build suits.

#include "core/model/machine.h"

namespace core {

/// What decides whether a build can use a GPU.
struct BuildFacts {
    Version cuda; ///< With its minor, where that is known.
    GpuCode code;

    /// Where its code is not known, by the GPUs that its CUDA can compile for.
    bool hasCodeFor(const Gpu& gpu) const;
    bool suits(const std::vector<Gpu>& gpus, const Driver& driver) const;
};

/// A run of releases that one index has, and that are all built alike.
struct BuildSeries {
    std::string package; ///< The one that holds the code for the GPU.
    std::string request; ///< What to ask for to get it, such as jax[cuda12].
    std::string label;   ///< The makers' own index, such as cu126; empty for PyPI.
    Requirement releases;
    BuildFacts facts;
    std::vector<Requirement> wheels; ///< NVIDIA's that it needs, and does not ask for.
};

/// Indexes that each hold the builds for one CUDA.
struct OwnIndexes {
    QString address;  ///< Below it are the labels, such as cu126. Empty if PyPI has all.
    QString pages;    ///< What follows a label, before the packages' pages.
    std::string name; ///< How a project's name for one of them begins.
    QString keeper;   ///< Empty unless a third party keeps them.
};

struct Framework {
    std::string module;
    QString title;
    std::vector<std::string> names;      ///< All that a user may call it, as package indexes compare names.
    std::vector<std::string> packages;   ///< All that hold one of its builds or a part of one, the CPU's included.
    std::vector<std::string> companions; ///< They are compiled for one build of it, and move with it.
    OwnIndexes makersIndexes;
    bool listsItsGpus = false;          ///< A wheel's small files tell its code, so no table need know it.
    bool isPlugin = false;              ///< Its build for the CPU stays, and gains a plug-in.
    std::vector<std::string> preloaded; ///< The stems of the libraries that it does not find in NVIDIA's wheels.
    std::string condaPackage;           ///< Empty if conda-forge has no build for CUDA.
    std::string condaBuild;             ///< A pattern for the names of those builds.
    std::map<QString, std::vector<BuildSeries>> seriesByPlatform;

    std::vector<BuildSeries> seriesFor(const Platform& platform, const Driver& driver) const;
    const OwnIndexes& indexesFor(const Platform& platform) const;
    /// Whether it is worth asking the indexes for a build that suits these.
    bool mayHaveBuildFor(const std::vector<Gpu>& gpus, const Driver& driver, const Platform& platform) const;
};

const std::vector<Framework>& frameworks();
/// By its module or any of its other names; null if there is none.
const Framework* frameworkNamed(const std::string& name);

BuildFacts buildFactsOf(const Need& need);
/// Whether a framework is built for CUDA, and for the driver and at least the strongest GPU.
bool suitsMachine(const Need& need, const Driver& driver);
/// The first of the GPUs that programs see for which a framework has no code; null if there is none.
const Gpu* unservedGpu(const Need& need, const Driver& driver);
/// The sets of GPUs to find a build for, the best first: all of them, and then the strongest alone.
std::vector<std::vector<Gpu>> gpusToServe(const Driver& driver);
/// The CUDA major of another framework in the environment, whose wheels of NVIDIA's a new build could share.
std::optional<int> cudaOfOtherFrameworks(const Program& program, const std::string& module);

} // namespace core
