#include "stand_in/pattern.h"

#include <cstdlib>

namespace judge::stand_in {
namespace {

bool take(std::string_view& text, char sign) {
    if (text.empty() || text[0] != sign) return false;
    text.remove_prefix(1);
    return true;
}

unsigned char take_letter(std::string_view& text) {
    take(text, '\\');
    const char letter = text.empty() ? '\0' : text[0];
    take(text, letter);
    return letter;
}

}  // namespace

Pattern::Pattern(std::string_view text) : source(text) {
    std::string bare;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\' && i + 1 < text.size()) {
            bare += text[i++];
        } else if (text[i] == ' ') {
            continue;
        }
        bare += text[i];
    }
    parse(bare);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (pieces[i].most - pieces[i].fewest > pieces[widest].most - pieces[widest].fewest)
            widest = static_cast<int>(i);
    }
}

int Pattern::parse(std::string_view text) {
    const int own = static_cast<int>(pieces.size());
    pieces.emplace_back();
    const auto add_rest = [&](std::string_view rest) {
        const int piece = parse(rest);
        pieces[own].rests.push_back(piece);
    };
    std::size_t start = 0;
    std::size_t first_close = 0;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\') {
            ++i;
        } else if (text[i] == '(') {
            ++depth;
        } else if (text[i] == ')') {
            if (--depth == 0 && first_close == 0) first_close = i;
        } else if (depth < 0) {
            is_legal_ = false;
        } else if (text[i] == '|' && depth == 0) {
            add_rest(text.substr(start, i - start));
            start = i + 1;
        }
    }
    is_legal_ &= depth == 0 && !text.empty();
    if (!is_legal_) return own;
    if (start > 0) {
        add_rest(text.substr(start));
    } else if (text[0] == '(' && first_close + 1 == text.size()) {
        add_rest(text.substr(1, text.size() - 2));
    } else {
        parse_letters(text, pieces[own]);
        parse_count(text, pieces[own]);
        if (!text.empty()) add_rest(text);
    }
    return own;
}

void Pattern::parse_letters(std::string_view& text, Piece& piece) {
    if (take(text, '[')) {
        const bool is_negated = take(text, '^');
        while (!text.empty() && text[0] != ']') {
            const unsigned char first = take_letter(text);
            unsigned char last = first;
            if (text.size() > 1 && text[1] != ']' && take(text, '-')) last = take_letter(text);
            // Compared as the signed letters that they are there.
            is_legal_ &= static_cast<char>(first) <= static_cast<char>(last);
            for (unsigned char letter = first; letter != last; ++letter) piece.has[letter] = true;
            piece.has[last] = true;
        }
        is_legal_ &= take(text, ']');
        for (int letter = 0; is_negated && letter < 256; ++letter)
            piece.has[letter] = !piece.has[letter] && letter != 255;
    } else {
        piece.has[take_letter(text)] = true;
    }
    for (char letter = ' '; letter <= '~'; ++letter) {
        if (piece.has[static_cast<unsigned char>(letter)]) piece.letters += letter;
    }
}

void Pattern::parse_count(std::string_view& text, Piece& piece) {
    piece.fewest = piece.most = 1;
    if (take(text, '?')) {
        piece.fewest = 0;
    } else if (take(text, '*')) {
        piece.fewest = 0;
        piece.most = kAnyCount;
    } else if (take(text, '+')) {
        piece.most = kAnyCount;
    } else if (take(text, '{')) {
        const auto number = [&] {
            std::string digits;
            while (!text.empty() && text[0] != ',' && text[0] != '}')
                digits += static_cast<char>(take_letter(text));
            char* end = nullptr;
            const Int value = std::strtol(digits.c_str(), &end, 10);
            is_legal_ &= end != digits.c_str();
            return value;
        };
        piece.fewest = piece.most = number();
        if (take(text, ',') && !text.empty() && text[0] != '}') {
            piece.most = number();
            take(text, ',');
        }
        is_legal_ &= take(text, '}') && piece.fewest <= piece.most;
    }
}

bool Pattern::matches(int id, std::string_view text) const {
    const Piece& piece = pieces[id];
    const Int most = std::min(piece.most, static_cast<Int>(text.size()));
    Int count = 0;
    while (count < most && piece.has[static_cast<unsigned char>(text[count])]) ++count;
    if (count < piece.fewest) return false;
    text.remove_prefix(count);
    for (const int rest : piece.rests) {
        if (matches(rest, text)) return true;
    }
    return piece.rests.empty() && text.empty();
}

}  // namespace judge::stand_in
