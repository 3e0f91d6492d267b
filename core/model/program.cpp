#include "core/model/program.h"

#include "core/base/quoting.h"

#include <QRegularExpression>

namespace core {

std::optional<Requirement> Requirement::parse(const QString& text) {
    static const QRegularExpression shape(R"(^\s*(nvidia[-_]cudnn[-_]cu\d+)\s*\(?([^;)]*)\)?\s*(?:;(.*))?)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherSystem(R"(==\s*["'](Windows|win32|Darwin|darwin))");
    static const QRegularExpression clause(R"((===?|~=|>=?|<=?)(\d{1,9}(?:\.\d{1,9}){0,3})(\.\*)?)");
    const auto match = shape.match(text);
    if (!match.hasMatch() || (match.captured(3).contains(otherSystem) && !match.captured(3).contains("inux")))
        return std::nullopt;
    const QString specifier = match.captured(2).simplified().remove(' ');
    Requirement requirement{match.captured(1).toLower().replace('_', '-').toStdString(), specifier.toStdString(),
                            match.captured(3).contains("extra")};
    for (const QRegularExpressionMatch& part : clause.globalMatch(specifier)) {
        const QString sign = part.captured(1);
        const Version version = Version::parse(part.captured(2)).value_or(Version());
        const auto count = static_cast<size_t>(part.captured(2).count('.') + 1);
        const bool isRange = sign == "~=" || !part.captured(3).isEmpty();
        if (!sign.startsWith('<'))
            requirement.least = version;
        if (!sign.startsWith('>')) {
            requirement.most =
                isRange ? version.first(sign == "~=" ? std::max<size_t>(count - 1, 1) : count).next() : version;
            requirement.excludesMost = isRange || sign == "<";
        }
    }
    return requirement;
}

std::optional<int> Requirement::cudaMajor() const {
    return toText(wheel).section("-cu", -1).toInt();
}

bool Requirement::canHoldWith(const Requirement& other) const {
    const auto endsBefore = [](const Requirement& low, const Requirement& high) {
        return low.most && high.least && (low.excludesMost ? low.most <= high.least : low.most < high.least);
    };
    // The wheels for two CUDA majors write the same files.
    return wheel == other.wheel && !endsBefore(*this, other) && !endsBefore(other, *this);
}

const ResolvedLibrary* Prediction::copy() const {
    if (!parts.empty())
        return &parts.front();
    return main ? &*main : nullptr;
}

QString Need::text() const {
    const QString release =
        least && least->minor() > 0 ? phrase(Text::tr("cuDNN %1 or later"), *least) : phrase("cuDNN %1", major);
    return cudaMajor ? phrase(Text::tr("%1 for CUDA %2"), release, *cudaMajor) : release;
}

action::StartWorkflow Program::repair() const {
    action::StartWorkflow workflow{WorkflowName::Repair};
    (isPython() ? workflow.python : workflow.program) = path;
    return workflow;
}

Advice Program::runAdvice() const {
    return adviseWorkflow({WorkflowName::Run, path}, Text::tr("Start it through cuDNN Setup."));
}

bool isPrivateCopy(const Path& libraries) {
    return libraries.parent_path().parent_path().native().ends_with("/cudnn-setup/beside");
}

Path privateCopiesFolder(const Program& program, const Caller& caller, bool forAllUsers) {
    if (program.isPython())
        return program.ownSite() / "cudnn-setup/beside";
    return forAllUsers ? Path("/usr/local/lib/cudnn-setup/beside") : caller.dataFolder() / "beside";
}

} // namespace core
