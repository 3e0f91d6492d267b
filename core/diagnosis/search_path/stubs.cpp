// Is CUDA's stubs folder, which is only for linking, searched at run time?

#include "core/diagnosis/search_path/search_order.h"
#include "core/loader/loader_model.h"

namespace core {

namespace kinds {
const FaultKind stubsOnPath{
    .code = "stubs-on-path",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "CUDA's stub library was loaded in place of the driver."),
    .effect = QT_TRANSLATE_NOOP("Text", "They are only for compiling. A program that loads one finds no GPU."),
    .reachesEveryProgram = true};
} // namespace kinds

namespace {

Finding stubsAt(const SearchFolder& entry, bool hidesDriver) {
    return {.kind = &kinds::stubsOnPath,
            .severity = hidesDriver ? Severity::Error : Severity::Warning,
            .summary = phrase(Text::tr("Programs look in %1, which holds only placeholders for CUDA's libraries."),
                              entry.written)};
}

Findings checkStubs(const Machine& machine, const Causes&) {
    Findings findings;
    for (const SearchFolder& entry : machine.loader.configured) {
        if (!isStubsFolder(entry.real))
            continue;
        Finding& finding =
            findings.emplace_back(stubsAt(entry, LoaderModel(machine).folderOf("libcuda.so.1") == entry.real));
        finding.summary += " " + originOf(entry, machine.caller);
        finding.paths = {entry.real, entry.file};
        finding.advice = Text::tr("Turn that line into a comment.");
        finding.remedies = {remedy::DisableLoaderLine{entry}};
    }
    std::set<std::string> reported;
    for (const Context* context : {&machine.judged, &machine.newTerminal, &machine.newLogin}) {
        for (const SearchFolder& entry : context->libraryPath) {
            // By its name too, since mending a link may bring the folder back.
            const bool isStubs = isStubsFolder(entry.real.empty() ? Path(entry.written) : entry.real);
            const bool hidesDriver = context == &machine.judged && machine.offers(entry.real, "libcuda.so.1");
            if (isStubs && reported.insert(entry.written).second)
                findings.push_back(curedByDropping(stubsAt(entry, hidesDriver), entry, machine));
        }
    }
    return findings;
}

const Rule stubs{checkStubs};

} // namespace

const Family stubsFamily{{&kinds::stubsOnPath}, {&stubs}};

} // namespace core
