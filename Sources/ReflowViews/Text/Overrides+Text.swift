import ReflowInterpreter
import ReflowLayout

extension Overrides {
    /// The string with each swap made where its old text stands as whole words.
    func swapping(in string: String) -> String {
        if let whole = textSwaps[string] { return whole }
        var characters: [Character] = Array(string)
        for (old, new) in textSwaps.sorted(by: { $0.key < $1.key }) where !old.isEmpty {
            let sought: [Character] = Array(old)
            let start: Int? = characters.indices.first {
                characters[$0...].starts(with: sought) && !characters.isInWord(at: $0 - 1)
                    && !characters.isInWord(at: $0 + sought.count)
            }
            if let start { characters.replaceSubrange(start..<start + sought.count, with: new) }
        }
        return String(characters)
    }
}
