extension SourceEdit {
    /// A line of the original or of the result, by its index there.
    enum DiffLine {
        case kept(Int)
        case removed(Int)
        case added(Int)
    }

    private static let context: Int = 2

    /// A unified diff, which `patch -p0` takes.
    package var diff: String { (["--- " + file, "+++ " + file] + hunks).joined(separator: "\n") + "\n" }

    package var diffBlocks: [Block] {
        hunks.map { .verbatim(Markup($0, $0.hasPrefix("+") ? .good : $0.hasPrefix("-") ? .bad : .faint)) }
    }

    static func lines(of text: String) -> [Substring] { text.split(separator: "\n", omittingEmptySubsequences: false) }

    static func alignment(from old: [Substring], to new: [Substring]) -> [DiffLine] {
        var (removed, added): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): added.insert(offset)
            }
        }
        var lines: [DiffLine] = []
        var (before, after) = (0, 0)
        while before < old.count || after < new.count {
            if removed.contains(before) {
                lines.append(.removed(before))
                before += 1
            } else if added.contains(after) {
                lines.append(.added(after))
                after += 1
            } else {
                lines.append(.kept(before))
                (before, after) = (before + 1, after + 1)
            }
        }
        return lines
    }

    private var hunks: [String] {
        func body(of text: String) -> [Substring] { Self.lines(of: text).dropLast(text.hasSuffix("\n") ? 1 : 0) }
        let (old, new) = (body(of: original), body(of: edited))
        let lines: [String] = Self.alignment(from: old, to: new).map {
            switch $0 {
            case .kept(let index): " " + old[index]
            case .removed(let index): "-" + old[index]
            case .added(let index): "+" + new[index]
            }
        }
        var ranges: [Range<Int>] = []
        for index in lines.indices where lines[index].utf8.first != UInt8(ascii: " ") {
            let around = (index - Self.context..<index + Self.context + 1).clamped(to: lines.indices)
            if let last = ranges.last, last.upperBound >= around.lowerBound {
                ranges[ranges.count - 1] = last.lowerBound..<around.upperBound
            } else {
                ranges.append(around)
            }
        }
        return ranges.flatMap { (range: Range<Int>) -> [String] in
            func span(without mark: Unicode.Scalar) -> String {
                let counts: (String) -> Bool = { $0.unicodeScalars.first != mark }
                return "\(lines[..<range.lowerBound].count(where: counts) + 1),\(lines[range].count(where: counts))"
            }
            return ["@@ -\(span(without: "+")) +\(span(without: "-")) @@"] + lines[range]
        }
    }
}
