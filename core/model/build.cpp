#include "core/model/build.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Nano and TX1, TX2, Xavier, and Orin.
bool isJetsons(const Version& capability) {
    return contains(std::array<Version, 4>{{{5, 3}, {6, 2}, {7, 2}, {8, 7}}}, capability);
}

} // namespace

GpuCode GpuCode::listedIn(const QString& text) {
    static const QRegularExpression target(R"(\b(sm|compute)_(\d{1,3})(\d)[a-z]?\b)");
    GpuCode code;
    for (const QRegularExpressionMatch& match : target.globalMatch(text)) {
        const Version capability{match.captured(2).toInt(), match.captured(3).toInt()};
        if (match.captured(1) == "compute")
            code.addPtx(capability);
        else
            code.architectures.insert(capability);
    }
    return code;
}

void GpuCode::addPtx(const Version& capability) {
    portableFrom = std::min(capability, portableFrom.value_or(capability));
}

void GpuCode::add(const GpuCode& other) {
    architectures.insert(other.architectures.begin(), other.architectures.end());
    if (other.portableFrom)
        addPtx(*other.portableFrom);
}

bool GpuCode::runsOn(const Gpu& gpu) const {
    const Version& capability = gpu.capability;
    const bool compilesPtx =
        portableFrom && portableFrom <= capability && (!portableBelow || capability < portableBelow);
    // Code for 8.0 runs on 8.6 too, but on no 9.0.
    const auto isInherited = [&](const Version& code) {
        return code.major() == capability.major() && code < capability && !isJetsons(code);
    };
    return compilesPtx || architectures.contains(capability) ||
           (!gpu.runsOnlyItsOwnCode && std::ranges::any_of(architectures, isInherited));
}

Audience GpuCode::audience() const {
    if (!architectures.empty() && std::ranges::all_of(architectures, isJetsons))
        return Audience::Jetsons;
    // Every cuDNN for Arm servers has code for Turing, which no Jetson is.
    const bool isForServers = architectures.contains({7, 5}) && std::ranges::none_of(architectures, isJetsons);
    return isForServers ? Audience::Servers : Audience::Unknown;
}

QString GpuCode::text() const {
    QStringList parts;
    for (const Version& code : architectures)
        if (!portableFrom || code < portableFrom)
            parts << code.toString();
    if (portableFrom)
        //: %1 is a compute capability.
        parts << phrase(Text::tr("%1 and later"), *portableFrom);
    return parts.join(", ");
}

std::optional<Version> cudaInLabel(const QString& text) {
    static const QRegularExpression label(R"((?:^|\+)cu(\d\d)(\d)\b)");
    const QRegularExpressionMatch match = label.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Version{match.captured(1).toInt(), match.captured(2).toInt()};
}

} // namespace core
