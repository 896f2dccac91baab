#include "view/svg/clusters.hpp"

#include <array>
#include <clocale>
#include <cwchar>
#include <cwctype>
#include <utility>

namespace zigzag::view {
namespace {

/// While it lives, this thread's C library reads UTF-8 and knows Unicode's characters.
class UnicodeLocale {
 public:
  UnicodeLocale() {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(unicode);
  }
  UnicodeLocale(const UnicodeLocale&) = delete;
  UnicodeLocale& operator=(const UnicodeLocale&) = delete;
  ~UnicodeLocale() { uselocale(previous_); }

 private:
  locale_t previous_;
};

double width_of(wchar_t code) {
  static constexpr auto latin = std::to_array<std::pair<std::wstring_view, double>>({
      {L"ijl'|‘’", 0.222},
      {L" ftI.,:;!/[]ìíîï", 0.278},
      {L"r()-\"“”", 0.333},
      {L"cksvxyzJçÿ", 0.5},
      {L"abdeghnopquL0123456789?#$_àáâãäåèéêëñòóôõöùúûü", 0.556},
      {L"FTZ+<=>×÷ßø", 0.611},
      {L"ABEKPSVXY&", 0.667},
      {L"wCDHNRU", 0.722},
      {L"mM", 0.833},
      {L"W%œæ", 0.944},
      {L"@—…жмфшщыюЖМФШЩЫЮ", 1.05},
  });
  for (const auto& [letters, width] : latin) {
    if (letters.find(code) != std::wstring_view::npos) {
      return width;
    }
  }
  if (code >= 0x1F000 || (code >= 0x2190 && code < 0x2C00)) {
    return 1.3;  // Emoji and symbols.
  }
  if (wcwidth(code) == 2) {
    return 1.05;
  }
  const auto letter = std::char_traits<wchar_t>::to_int_type(code);
  return std::iswlower(letter) != 0 || std::iswdigit(letter) != 0 ? 0.6 : 0.778;
}

/// Korean is as wide, but has spaces between its words.
bool is_ideograph(wchar_t code) { return wcwidth(code) == 2 && (code < 0xAC00 || code > 0xD7A3); }

bool is_flag_half(wchar_t code) { return code >= 0x1F1E6 && code <= 0x1F1FF; }
bool is_skin_tone(wchar_t code) { return code >= 0x1F3FB && code <= 0x1F3FF; }

}  // namespace

std::vector<Cluster> clusters_of(std::string_view text) {
  constexpr wchar_t joiner = 0x200D;
  const UnicodeLocale locale;
  std::vector<Cluster> clusters;
  bool joins_next = false;
  while (!text.empty()) {
    wchar_t code = 0;
    std::mbstate_t state{};
    const std::size_t read = std::mbrtowc(&code, text.data(), text.size(), &state);
    const std::size_t bytes = read == 0 || read > text.size() ? 1 : read;
    const bool joins = !clusters.empty() && !clusters.back().ends_line() && code >= 0x80 &&
                       (joins_next || wcwidth(code) == 0 || is_skin_tone(code));
    if (joins) {
      std::string_view& joined = clusters.back().text;
      joined = {joined.data(), joined.size() + bytes};
    } else {
      clusters.push_back({text.substr(0, bytes), width_of(code), is_ideograph(code),
                          code < 0x1F000 && std::iswpunct(static_cast<std::wint_t>(code)) != 0});
    }
    joins_next = code == joiner || (is_flag_half(code) && !joins);
    text.remove_prefix(bytes);
  }
  return clusters;
}

}  // namespace zigzag::view
