#include "app/cli/usages.h"

namespace cli {

using namespace core;

Expected<> requireUsefulOptions(const CLI::App& app, const Usages& usages) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const std::string command = chosen.empty() ? "check" : chosen.front()->get_name();
    const Usage& usage = usages.at(command);
    for (const CLI::Option* option : app.get_options()) {
        const bool isTaken = contains(usage.sharedOptions, option) || contains(usage.unlistedOptions, option);
        const bool isForAll = option->get_group() != sharedGroup;
        if (option->count() == 0 || isTaken || isForAll)
            continue;
        std::vector<std::string> users;
        for (const auto& [name, other] : usages)
            if (contains(other.sharedOptions, option))
                users.push_back(name);
        //: %1 is a list of commands.
        QString nextStep = phrase(Text::tr("Leave it out. It is for: %1."), joined(users));
        if (option->check_lname("prefix"))
            nextStep += " " + Text::tr("For any other command, read the folder's env.sh first.");
        //: %1 is an option, and %2 a command.
        return refuse(phrase(Text::tr("%1 does nothing for %2."), option->get_name(), command), nextStep);
    }
    return {};
}

} // namespace cli
