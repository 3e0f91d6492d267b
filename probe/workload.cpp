#include "probe/workload.h"

#include <algorithm>
#include <charconv>
#include <climits>
#include <sstream>

namespace probe {
namespace {

constexpr std::array<std::pair<std::string_view, int Layer::*>, 10> layerFields{{{"n", &Layer::n},
                                                                                 {"c", &Layer::c},
                                                                                 {"h", &Layer::h},
                                                                                 {"w", &Layer::w},
                                                                                 {"k", &Layer::k},
                                                                                 {"r", &Layer::r},
                                                                                 {"s", &Layer::s},
                                                                                 {"stride", &Layer::stride},
                                                                                 {"pad", &Layer::pad},
                                                                                 {"groups", &Layer::groups}}};

std::string trimmed(const std::string& text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

bool readField(const std::string& item, Layer& layer) {
    const size_t equals = item.find('=');
    if (equals == std::string::npos)
        return false;
    std::string key = trimmed(item.substr(0, equals));
    std::transform(key.begin(), key.end(), key.begin(), [](unsigned char c) { return std::tolower(c); });
    const std::string value = trimmed(item.substr(equals + 1));
    if (key == "name") {
        layer.name = value;
        return true;
    }
    int number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    const auto* field =
        std::find_if(layerFields.begin(), layerFields.end(), [&](auto& one) { return one.first == key; });
    if (field == layerFields.end() || error != std::errc() || end != value.data() + value.size() ||
        number < (key == "pad" ? 0 : 1) || number > 1'000'000)
        return false;
    layer.*field->second = number;
    return true;
}

/// cuDNN counts a tensor's elements in an int.
bool isTooLarge(const Layer& layer) {
    const double images = layer.n;
    return images * layer.c * layer.h * layer.w > INT_MAX ||
           images * layer.k * layer.outHeight() * layer.outWidth() > INT_MAX ||
           1.0 * layer.k * layer.c / layer.groups * layer.r * layer.s > INT_MAX;
}

} // namespace

const char* nameOf(Precision precision) {
    return std::array{"fp32", "tf32", "fp16", "bf16"}.at(static_cast<size_t>(precision));
}

const char* nameOf(Pass pass) {
    return std::array{"forward", "backward-data", "backward-filter"}.at(static_cast<size_t>(pass));
}

double Layer::operations() const {
    const int channelsPerFilter = c / groups;
    return 2.0 * static_cast<double>(outputCount()) * channelsPerFilter * r * s;
}

std::string Layer::shape() const {
    std::string text;
    for (const auto& [key, member] : layerFields)
        text.append(text.empty() ? "" : ",").append(key).append("=").append(std::to_string(this->*member));
    return text;
}

std::optional<Layer> parseLayer(std::string_view text, LayerError& error) {
    const auto refuse = [&](LayerError::Kind kind, std::string subject = {}) {
        error = {kind, std::move(subject)};
        return std::nullopt;
    };
    Layer layer;
    std::istringstream items{std::string(text)};
    for (std::string item; std::getline(items, item, ',');)
        if (!trimmed(item).empty() && !readField(item, layer))
            return refuse(LayerError::Kind::Syntax, trimmed(item));
    if (layer.c == 0 || layer.h == 0 || layer.k == 0)
        return refuse(LayerError::Kind::Missing, layer.c == 0 ? "c" : layer.h == 0 ? "h" : "k");
    layer.w = layer.w == 0 ? layer.h : layer.w;
    layer.s = layer.s == 0 ? layer.r : layer.s;
    layer.pad = layer.pad < 0 ? std::min(layer.r, layer.s) / 2 : layer.pad;
    if (layer.c % layer.groups != 0 || layer.k % layer.groups != 0)
        return refuse(LayerError::Kind::Groups);
    if (layer.h + 2 * layer.pad < layer.r || layer.w + 2 * layer.pad < layer.s)
        return refuse(LayerError::Kind::FilterTooLarge);
    if (isTooLarge(layer))
        return refuse(LayerError::Kind::TooLarge);
    if (layer.name.empty())
        layer.name = std::to_string(layer.r) + "×" + std::to_string(layer.s) + " on " + std::to_string(layer.h) + "×" +
                     std::to_string(layer.w) + " " + std::to_string(layer.c) + "→" + std::to_string(layer.k);
    return layer;
}

std::vector<Layer> benchmarkLayers() {
    return {{"ResNet-50 stem 7×7", 32, 3, 224, 224, 64, 7, 7, 2, 3, 1},
            {"ResNet-50 conv2 3×3", 32, 64, 56, 56, 64, 3, 3, 1, 1, 1},
            {"ResNet-50 conv4 3×3", 32, 256, 14, 14, 256, 3, 3, 1, 1, 1},
            {"ResNet-50 conv4 1×1", 32, 256, 14, 14, 1024, 1, 1, 1, 0, 1},
            {"VGG conv3 3×3", 32, 128, 56, 56, 256, 3, 3, 1, 1, 1},
            {"VGG conv4 3×3", 32, 256, 28, 28, 512, 3, 3, 1, 1, 1},
            {"Depthwise 3×3", 32, 128, 56, 56, 128, 3, 3, 1, 1, 128}};
}

std::vector<Layer> quickLayers() {
    return {benchmarkLayers().at(2)};
}

std::vector<Layer> verificationLayers() {
    return {{"3×3", 2, 8, 13, 11, 16, 3, 3, 1, 1, 1}, {"5×3, stride 2", 3, 16, 12, 9, 8, 5, 3, 2, 1, 1}};
}

} // namespace probe
