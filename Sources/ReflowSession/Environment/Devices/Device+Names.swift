extension Device {
    private static let nicknames: [String: String] = [
        "se": "se3", "iphonese": "se3", "ipad": "ipad11", "iphone": "17", "zoomed": "sezoomed", "320": "sezoomed",
        "sedisplayzoom": "sezoomed", "iphonesedisplayzoom": "sezoomed", "ipadpro": "ipadpro13", "ipadair": "ipadair11",
        "ipadpro129": "ipadpro1296",
    ]

    /// Takes any case and punctuation, and leaves `iPhone`, `inch` and `generation` optional.
    ///
    /// A part of a name will do for a common device, but never where it is another model's whole name or number.
    static func named(_ word: Word) throws(CommandError) -> Device {
        if let exact = model(named: word.text) { return exact }
        let matches = common.filter { $0.name.folded.includes(wholeNumbersOf: word.text.folded) }
        if matches.count == 1 { return matches[0] }
        if matches.count > 1 { throw word.error("which one? \(matches.map(\.name).listed(conjunction: "or")).") }
        throw word.unknown("device", among: all.map(\.name), otherwise: "`devices --all` lists them.")
    }

    /// The model with this whole name.
    static func model(named name: String) -> Device? {
        let typed = nicknames[key(of: name)] ?? key(of: name)
        let keys = name.folded.hasSuffix("inch") ? [typed] : [typed, "iphone" + typed]
        return all.first { keys.contains(key(of: $0.name)) || $0.name.folded == typed }
    }

    /// `iphonese3` for Xcode's `iPhone SE (3rd generation)`.
    private static func key(of name: String) -> String {
        name.lowercased().split { !$0.isLetter && !$0.isNumber }.filter { !["inch", "generation", "gen"].contains($0) }
            .map { ["st", "nd", "rd", "th"].contains($0.drop(while: \.isNumber)) ? $0.prefix(while: \.isNumber) : $0 }
            .joined()
    }
}

extension String {
    /// Whether it has this part, other than by cutting a number in two.
    fileprivate func includes(wholeNumbersOf part: String) -> Bool {
        let (whole, part) = (Array(self), Array(part))
        func cutsNumber(at index: Int) -> Bool {
            index > 0 && index < whole.count && whole[index - 1].isNumber && whole[index].isNumber
        }
        return !part.isEmpty
            && whole.indices.contains {
                whole[$0...].starts(with: part) && !cutsNumber(at: $0) && !cutsNumber(at: $0 + part.count)
            }
    }
}
