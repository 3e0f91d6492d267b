#pragma once

// The descriptors of cuDNN's graph API.

#include "probe/program/cudnn_calls.h"
#include "probe/program/graph_api.h"

namespace probe::graph {

struct Calls : dnn::Calls {
    using dnn::Calls::Calls;
    GRAPH_CALLS(BIND_CALL)
};

/// Everything in the graph API is a descriptor: it is given attributes, finalised, and then read. Copies share one,
/// and each keeps alive the descriptors that it was given.
class Descriptor {
public:
    Descriptor(std::shared_ptr<const Calls> calls, Kind kind);

    RawDescriptor raw() const { return m_state->raw.get(); }

    template <class Value>
    Descriptor& set(Attribute attribute, const Value& value) {
        return setAll(attribute, typeOf<Value>(), 1, &value);
    }
    template <class Value>
    Descriptor& set(Attribute attribute, const std::vector<Value>& values) {
        return setAll(attribute, typeOf<Value>(), values.size(), values.data());
    }
    Descriptor& set(Attribute attribute, const Descriptor& part);
    Descriptor& set(Attribute attribute, const std::vector<Descriptor>& parts);
    /// `what` is for the message, as in "planning".
    Descriptor& finalize(const char* what);

    template <class Value>
    std::vector<Value> get(Attribute attribute, size_t most = 1) const {
        std::vector<Value> values(most);
        values.resize(std::min(most, getAll(attribute, typeOf<Value>(), most, values.data())));
        return values;
    }
    /// For an attribute that holds descriptors of that kind.
    std::vector<Descriptor> parts(Attribute attribute, Kind kind, size_t most = 1) const;
    size_t countOf(Attribute attribute, Type type) const { return getAll(attribute, type, 0, nullptr); }

private:
    Descriptor& setAll(Attribute attribute, Type type, size_t count, const void* values);
    size_t getAll(Attribute attribute, Type type, size_t most, void* values) const;

    struct State {
        std::shared_ptr<const Calls> calls;
        std::vector<Descriptor> given;
        dnn::Owned<RawDescriptor> raw;
    };
    std::shared_ptr<State> m_state;
};

} // namespace probe::graph
