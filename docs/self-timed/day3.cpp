// A self-timed rival for day3-part1.
#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

long solve(std::string_view text) {
    long sum = 0;
    for (size_t end; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
        unsigned long long sets[2] = {};
        for (size_t i = 0; i < end; i++)
            sets[i >= end / 2] |= 1ULL << (text[i] >= 'a' ? text[i] - 'a' + 1 : text[i] - 'A' + 27);
        sum += std::countr_zero(sets[0] & sets[1]);
    }
    return sum;
}

int main() {
    using namespace std::chrono;
    struct Report { std::string text; long answer = 0; nanoseconds time{}; };
    std::vector<Report> reports;
    for (std::string text; std::getline(std::cin, text, '\0');) reports.push_back({text});
    auto *volatile opaque = solve; // the compiler cannot see through this call
    for (long n = std::atol(std::getenv("RUNNER_REPEAT")); n > 0; n--)
        for (auto &report : reports) {
            auto start = steady_clock::now();
            report.answer = opaque(report.text);
            report.time += steady_clock::now() - start;
        }
    for (auto &report : reports)
        std::cout << R"({"answer": )" << report.answer << R"(, "ns": )" << std::max(report.time, 1ns).count() << "}\n";
}
