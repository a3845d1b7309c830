import ReflowLayout
import ReflowViews

/// What `expect` can say of two views.
struct Relation: Sendable {
    /// The words between the two names.
    let words: [String]
    /// Whether it holds, and the measurements that decide it.
    let check: @Sendable (_ first: Int, _ second: Int, Claim) throws(CommandError) -> Expectation.Outcome

    static let usages: [String] = [
        "VIEW above|below|left of|right of|inside VIEW",
        "VIEW aligned top|bottom|left|right|centerX|centerY|baseline with VIEW",
        "VIEW same width|height|size as VIEW",
    ]

    /// Longer spellings come before those that they hold.
    private static let all: [Relation] =
        edges.map(aligned) + [
            gap("above", \.maxY, \.minY), gap("below", \.maxY, \.minY, isReversed: true),
            gap("left of", \.maxX, \.minX), gap("right of", \.maxX, \.minX, isReversed: true), inside,
            same("width", \.width), same("height", \.height), same("size", \.width, \.height),
            Relation(words: ["aligned", "baseline", "with"]) { first, second, claim throws(CommandError) in
                claim.compare(
                    "baseline", try claim.baseline(of: first), of: first, try claim.baseline(of: second), of: second)
            },
            alignedAnyhow,
        ]

    private typealias Measure = any KeyPath<Rect, Double> & Sendable

    private static let edges: [(name: String, measure: Measure)] = [
        ("top", \.minY), ("bottom", \.maxY), ("left", \.minX), ("right", \.maxX), ("centerX", \.midX),
        ("centerY", \.midY),
    ]

    /// The relation that the words state, with the words on either side. `above A B` is read as `A above B`.
    static func stated(in words: [Word]) -> (relation: Relation, first: [Word], second: [Word])? {
        let spelled = words.map { $0.isQuoted ? "" : $0.text.lowercased() }
        for relation in all {
            let keywords = relation.words.map { $0.lowercased() }
            let core = keywords.filter { !["of", "with", "as"].contains($0) }
            for start in spelled.indices {
                guard let used = [keywords, core].first(where: { spelled[start...].starts(with: $0) }) else { continue }
                let rest = Array(words[(start + used.count)...])
                if start > 0, !rest.isEmpty { return (relation, Array(words[..<start]), rest) }
                if start == 0, rest.count == 2 { return (relation, [rest[0]], [rest[1]]) }
            }
        }
        return nil
    }

    private static func gap(_ name: String, _ end: Measure, _ start: Measure, isReversed: Bool = false) -> Relation {
        Relation(words: name.split(separator: " ").map(String.init)) { first, second, claim in
            let frames = (isReversed ? [second, first] : [first, second]).map(claim.shown.frame)
            let gap = frames[1][keyPath: start] - frames[0][keyPath: end]
            let names = (claim.shown.name(of: first), claim.shown.name(of: second))
            return gap > 0 || Claim.matches(0, gap)
                ? (true, "\(names.0) is \(gap.points) \(name) \(names.1)")
                : (false, "\(names.0) would have to move \((-gap).points) to be \(name) \(names.1)")
        }
    }

    private static let inside: Relation = Relation(words: ["inside"]) { first, second, claim in
        let (inner, outer) = (claim.shown.frame(of: first), claim.shown.frame(of: second))
        let excesses = [
            ("top", outer.minY - inner.minY), ("bottom", inner.maxY - outer.maxY), ("left", outer.minX - inner.minX),
            ("right", inner.maxX - outer.maxX),
        ]
        let names = (claim.shown.name(of: first), claim.shown.name(of: second))
        guard let (edge, excess) = excesses.first(where: { $1 > 0 && !Claim.matches(0, $1) }) else {
            return (true, "\(names.0) is inside \(names.1)")
        }
        return (false, "\(names.0) sticks out of \(names.1) by \(excess.points) at the \(edge)")
    }

    private static func same(_ name: String, _ measures: Measure...) -> Relation {
        Relation(words: ["same", name, "as"]) { first, second, claim in
            let shown = claim.shown
            let holds = measures.allSatisfy {
                Claim.matches(shown.frame(of: first)[keyPath: $0], shown.frame(of: second)[keyPath: $0])
            }
            let sizes = [first, second].map { "\(shown.name(of: $0)) is \(shown.sizeWording(of: $0))" }
            return (holds, sizes.joined(separator: ", and "))
        }
    }

    private static func aligned(_ edge: (name: String, measure: Measure)) -> Relation {
        Relation(words: ["aligned", edge.name, "with"]) { first, second, claim in
            let values = [first, second].map { claim.shown.frame(of: $0)[keyPath: edge.measure] }
            return claim.compare(edge.name, values[0], of: first, values[1], of: second)
        }
    }

    private static let alignedAnyhow: Relation = Relation(words: ["aligned", "with"]) {
        first, second, claim throws(CommandError) in
        for edge in edges {
            let outcome = try aligned(edge).check(first, second, claim)
            if outcome.holds { return outcome }
        }
        return (false, "\(claim.shown.name(of: first)) and \(claim.shown.name(of: second)) share no edge and no centre")
    }
}

extension Claim {
    func baseline(of index: Int) throws(CommandError) -> Double {
        do {
            return try session.state.stage.inspect { try $0.firstBaseline(of: shown.views[index].outerNode, hooks: $1) }
        } catch {
            throw CommandError(error)
        }
    }

    fileprivate func compare(_ line: String, _ value: Double, of first: Int, _ other: Double, of second: Int)
        -> Expectation.Outcome
    {
        let names = (shown.name(of: first), shown.name(of: second))
        return Self.matches(value, other)
            ? (true, "\(names.0) and \(names.1) have their \(line) at \(value.points)")
            : (false, "\(names.0) has its \(line) at \(value.points), and \(names.1) at \(other.points)")
    }
}
