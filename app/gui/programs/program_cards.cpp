#include "app/gui/programs/program_cards.h"

namespace gui {

using namespace core;

Verdict verdictOf(const ProgramRow& row, const Session& session) {
    const GpuRun* test = row.fault == nullptr ? session.latestRun(row.program->location()) : nullptr;
    if (test == nullptr) {
        const QMap<ProgramRow::Outlook, Tone> tones{{ProgramRow::Outlook::Works, Tone::Good},
                                                    {ProgramRow::Outlook::OnlyFromTerminal, Tone::Warning},
                                                    {ProgramRow::Outlook::Fails, Tone::Bad}};
        const bool lacksGpu = row.outlook == ProgramRow::Outlook::Works && session.machine()->driver.gpus.empty();
        //: Said of an environment, on a machine that offers no GPU.
        return lacksGpu ? Verdict{Tone::Neutral, Text::tr("should work, once there is a GPU")}
                        : Verdict{tones.value(row.outlook, Tone::Neutral), row.verdict()};
    }
    if (test->hasFailed())
        //: These three are said of an environment that was tested for real.
        return {Tone::Bad, Text::tr("failed its test")};
    return {toneOf(*test), test->outcome == GpuOutcome::Passed ? Text::tr("works on the GPU")
                                                               : Text::tr("loads; the GPU was not tested")};
}

Card* programCard(const ProgramRow& row, const Session& session) {
    const Verdict verdict = verdictOf(row, session);
    auto* card = new Card("environment", verdict.tone, phrase("%1 · %2", row.name, verdict.sentence));
    if (row.need != nullptr)
        card->addLine(row.needs);
    if (row.need != nullptr && row.need->inTerminal.copy() != nullptr && row.need->inTerminal.missingParts.empty())
        //: %1 is a release, and %2 a folder.
        card->addLine(phrase(Text::tr("It gets %1 from %2."), row.gets, row.from), Style::Faint);
    std::vector<std::string> kernels;
    for (const Kernel& kernel : row.program->kernels)
        kernels.push_back(kernel.name());
    if (!kernels.empty())
        card->addLine(phrase(Text::tr("Jupyter kernels that start it: %1"), joined(kernels)), Style::Faint);
    return card;
}

} // namespace gui
