#pragma once

#include "core/base/paths.h"
#include "core/base/ranges.h"
#include "core/base/text.h"

namespace core {

/// Why something was not done, in the user's words.
struct Error {
    enum class Kind {
        Refused,    ///< Nothing was changed.
        Cancelled,  ///< By the user's own choice; nothing was changed.
        RolledBack, ///< It failed part-way.
        PartlyDone, ///< The system part is in force, and the user part failed.
    };

    QString cause;
    QString nextStep;
    Kind kind = Kind::Refused;
};

template <class T = void>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> refuse(QString cause, QString nextStep = {}) {
    return tl::unexpected(Error{std::move(cause), std::move(nextStep)});
}

inline tl::unexpected<Error> cancelled() {
    return tl::unexpected(Error{Text::tr("Cancelled. Nothing was changed."), {}, Error::Kind::Cancelled});
}

/// Words a fault of the installer's.
Error explain(const installer::Fault& fault);

template <class T>
Expected<T> explained(installer::Result<T> result) {
    return std::move(result).map_error(explain);
}

} // namespace core
