import CICU
import ReflowInterpreter

extension Interpreter {
    /// Charges for a search before it runs. It tells whether the pattern could be metered.
    ///
    /// Neither of Foundation's engines can be stopped part-way, and a pattern can backtrack for years. ICU's can, so it
    /// makes the same search first, counting its states. `weight` is the steps that 10,000 of those stand for.
    func rehearse(_ pattern: String, flags: UInt32, on text: some StringProtocol, matches: Int, weight: Int) throws
        -> Bool
    {
        // The count is in whole ten thousands, which a repeated group can nearly reach on a short text.
        let repeatsGroup = [")+", ")*", "){"].contains { pattern.contains($0) }
        try charge(100 + pattern.utf8.count * 4 + text.utf8.count * weight / 4000 + (repeatsGroup ? weight / 10 : 0))
        let (patternUnits, units) = (Array(pattern.utf16), Array(text.utf16))
        let work = icu_regex_work(
            patternUnits, Int32(patternUnits.count), flags, units, Int32(units.count), Int32(clamping: matches),
            Int32(clamping: limits.steps / weight + 1))
        try charge(max(Int(work), 0) * weight)
        return work >= 0
    }
}
