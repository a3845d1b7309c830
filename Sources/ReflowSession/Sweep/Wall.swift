import ReflowLayout
import ReflowViews

/// Layouts side by side.
package struct Wall: Sendable {
    package struct Tile: Sendable {
        package let picture: Picture
        package let title: String
        package var notes: [String] = []
        /// The frames of the views that the audit found fault with.
        package var faults: [Rect] = []
        /// They lead from the layout on show to this one.
        package var commands: [String] = []

        package init(_ picture: Picture, title: String) {
            self.picture = picture
            self.title = title
        }
    }

    private static let findingLimit: Int = 8

    package private(set) var tiles: [Tile]

    package init(tiles: [Tile]) { self.tiles = tiles }

    /// Every arrangement of `map`, and then the worst case of each of the audit's findings.
    package init(of session: Session) throws {
        let findings = try Auditor(session, AuditOptions(Arguments(command: ""), in: session)).audit.errors

        let arrangements = try ArrangementMap(session, widths: 200...1400).arrangements(near: session.environment)
        tiles = try arrangements.map { letter, wording, environment in
            let shown = try session.layout(in: environment)
            var tile = Tile(Picture(shown, in: environment), title: "\(letter)  \(environment.summary)")
            tile.notes = [wording]
            tile.commands = [environment.traits.typeSize.command, "width " + environment.size.width.literal()]
            tile.faults = findings.filter { $0.kind == .truncation }.compactMap { shown.view(calledExactly: $0.view) }
                .filter(shown.isTruncated).map(shown.frame)
            return tile
        }
        let cases = findings.grouped(by: \.reproduce)
        for alike in cases.prefix(Self.findingLimit) {
            var copy = session
            let commands = CommandText.split(alike[0].reproduce)
            for command in commands { _ = copy.run(command) }
            let shown = try copy.requireShown()
            let place = copy.environment.placeName + " " + copy.environment.traits.typeSize.shortName
            var tile = Tile(Picture(shown, in: copy.environment), title: place)
            tile.notes = alike.map { "\($0.location.wording): \($0.message)" }
            tile.faults = alike.compactMap { shown.view(calledExactly: $0.view) }.map(shown.frame)
            tile.commands = copy.environment.everyCommand(from: session.environment)
            tile.commands += commands.filter { CommandText.name(of: $0) == "tap" }
            tiles.append(tile)
        }
        let rest = cases.dropFirst(Self.findingLimit).joined().count
        if rest > 0 { tiles[tiles.count - 1].notes.append("`audit` lists \(rest.counting("more error")).") }
    }
}

extension Environment {
    /// Only those that differ, once the device has been set.
    fileprivate func everyCommand(from start: Environment) -> [String] {
        let settings = commands.filter { ["rotate", "split", "width", "height"].contains(CommandText.name(of: $0)) }
        return [deviceCommand] + settings + (traits.typeSize == start.traits.typeSize ? [] : [traits.typeSize.command])
    }
}
