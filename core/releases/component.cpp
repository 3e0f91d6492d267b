#include "core/releases/component.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/packages/python/wheel_records.h"
#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Not libnvblas.so.12 or libnvrtc.alt.so.12, which cuDNN never opens.
bool isOpenedByCudnn(const std::string& name) {
    const auto isItsFile = [&](const CudaLibrary& library) { return name.starts_with(library.stem + ".so."); };
    return std::ranges::any_of(cudaLibraries(), isItsFile) || isCompilersBuiltins(name);
}

/// nvcc links the runtime's static libraries. Those of cuBLAS alone would be a gigabyte.
bool isNeededToBuild(const std::string& name) {
    const bool isPythons = name.ends_with(".py") || name.ends_with(".pyc");
    const bool isLargeStatic = name.ends_with("_static.a") && !name.starts_with("libcudart");
    return !isPythons && !isLargeStatic && !isLicence(name);
}

/// A program is known by its place, since a wheel need not keep modes. bin/nvcc.profile is none.
bool isProgram(const Path& place) {
    return place.parent_path().filename() == "bin" && !place.has_extension();
}

} // namespace

Path placeInToolkit(const Path& member, Selection selection) {
    // As in nvidia/cu13/bin/nvcc, or cuda_nvcc-linux-x86_64-12.9.86-archive/bin/nvcc.
    static const QRegularExpression layout(R"(^(?:\./)?(?:nvidia/\w+|[^/]+-archive)/((?:bin|include|lib|nvvm)/.+)$)");
    Path place = layout.match(toText(member)).captured(1).toStdString();
    const bool isWanted = selection == Selection::CudaToRun
                              ? place.parent_path() == "lib" && isOpenedByCudnn(place.filename())
                              : isNeededToBuild(place.filename());
    return isWanted && !place.native().ends_with('/') ? place.lexically_normal() : Path();
}

Expected<Component> assembleComponent(const ExtractedFiles& extracted, const std::string& project) {
    Component component{.project = project};
    for (const auto& [name, content, linkTo] : extracted.members) {
        const Path place = name;
        if (linkTo.empty())
            (component.files[place] = content).isProgram = isProgram(place);
        else if (!(place.parent_path() / linkTo).lexically_normal().native().starts_with(".."))
            component.links[place] = linkTo;
    }
    if (component.files.empty())
        return refuse(phrase(Text::tr("The package %1 holds none of CUDA's files."), project),
                      Text::tr("Take NVIDIA's own package, or install the CUDA toolkit."));
    if (extracted.licence)
        component.licence = TRY(peekAt(*extracted.licence, {}));
    return component;
}

Component sharedComponentOf(const Package& wheel) {
    Component component{.project = wheel.name, .needsLicence = false};
    for (const RecordedFile& file : filesInRecord(textOf(wheel.info / "RECORD"), wheel.site())) {
        const Path place = placeInToolkit(file.path.lexically_relative(wheel.site()), Selection::CudaToBuild);
        if (!place.empty() && isFile(file.path))
            component.links[place] = file.path;
    }
    return component;
}

} // namespace core
