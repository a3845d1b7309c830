import ReflowLayout

extension Expectation {
    static let painted: Expectation = Expectation(
        name: "painted", usage: "painted VIEW|COLOUR WxH [at X,Y] | width|height|x|y N"
    ) { claim throws(CommandError) in
        let test = try claim.takeFrameTest()
        let areas = PaintedArea.all(in: claim.shown)
        var subjects = areas.filter { [.fill(claim.rest), .outline(claim.rest), .text(claim.rest)].contains($0.look) }
            .map { (name: $0.name, frame: $0.frame) }
        if subjects.isEmpty {
            guard let view = try? claim.view() else { return (false, "nothing that is painted goes by \(claim.rest)") }
            let frames = areas.filter { (view..<claim.shown.views[view].end).contains($0.view) }.map(\.frame)
            guard let first = frames.first else { return (false, "\(claim.shown.name(of: view)) paints nothing") }
            subjects = [("what \(claim.shown.name(of: view)) paints", frames.reduce(first) { $0.union($1) })]
        }
        let odd = subjects.first { !test($0.frame) }
        let (name, frame) = odd ?? subjects[0]
        return (odd == nil, "\(name) is \(frame.size.wording) at \(frame.x.points),\(frame.y.points)")
    }
}

extension Claim {
    /// Reads `120x40`, `120x40 at 0,62` or `width >= 100`.
    fileprivate mutating func takeFrameTest() throws(CommandError) -> (Rect) -> Bool {
        let measures: [String: KeyPath<Rect, Double>] = ["width": \.width, "height": \.height, "x": \.x, "y": \.y]
        if words.dropFirst().dropLast().suffix(2).contains(where: { measures[$0.text] != nil }) {
            let test = try takeTest()
            let word = try takeLast()
            guard let measure = measures[word.text] else { throw word.error("not a measure. Usage: expect \(usage)") }
            return { test($0[keyPath: measure]) }
        }
        let wanted = try takeFrame()
        return { zip(wanted, [$0.width, $0.height, $0.x, $0.y]).allSatisfy(Self.matches) }
    }
}
