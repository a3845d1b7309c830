import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

/// Whatever was cached on the way, a view without state ends where it would have started.
struct FreshStartTests {
    private static let settings: [[String]] = [
        ["width 180", "width 402", "width 700", "width 1024"], ["height 300", "height 874"], ["scale 2", "scale 3"],
        ["type xs", "type l", "type ax3"], ["direction ltr", "direction rtl"],
        ["sizeclass compact", "sizeclass regular"],
    ]

    private static let leaves: [String] = [
        "Text(\"A few words that wrap\")", "Color.red", "Spacer()", "Divider()",
        "Label(\"Star\", systemImage: \"star\")",
        "Button(\"Go\") {}.buttonStyle(.bordered)", "Toggle(\"On\", isOn: .constant(true))",
        "Text(sizeClass == .compact ? \"Compact\" : \"Regular width\")", "Circle().frame(width: side)",
    ]

    private static let containers: [String] = [
        "HStack", "VStack(alignment: .leading)", "ZStack", "ViewThatFits", "ScrollView", "List", "NavigationStack",
        "LazyVGrid(columns: [GridItem(.adaptive(minimum: 90))])",
    ]

    private static let modifiers: [String] = [
        "", "", ".padding()", ".frame(maxWidth: .infinity)", ".fixedSize()", ".font(.title)",
        ".navigationTitle(\"Title\")",
        ".background { GeometryReader { Color.blue.frame(width: $0.size.width / 2) } }",
    ]

    @Test(arguments: 0..<25)
    func anyCommandsGiveTheFramesOfAFreshStart(seed: UInt64) throws {
        var random: SeededGenerator = SeededGenerator(state: seed)
        let members: String = "@Environment(\\.horizontalSizeClass) var sizeClass\n@ScaledMetric var side = 20.0"
        let source: String = Fixtures.view(try view(depth: 3, &random), members: members)
        var travelled: Session = try Session(source: source)
        var last: [Int: String] = [:]
        for _ in 0..<8 {
            let setting: Int = Int.random(in: Self.settings.indices, using: &random)
            let command: String = try #require(Self.settings[setting].randomElement(using: &random))
            try travelled.play(command)
            last[setting] = command
        }
        var fresh: Session = Session()
        try fresh.play(last.sorted { $0.key < $1.key }.map(\.value).joined(separator: "; "))
        try #require(fresh.paste(source).failure == nil)
        #expect(travelled.frames == fresh.frames, "\(source)")
    }

    private func view(depth: Int, _ random: inout SeededGenerator) throws -> String {
        let modifier: String = try #require(Self.modifiers.randomElement(using: &random))
        guard depth > 0 else { return try #require(Self.leaves.randomElement(using: &random)) + modifier }
        let children: [String] = try (1...3).map { try view(depth: max(0, depth - $0), &random) }.shuffled(
            using: &random)
        return try #require(Self.containers.randomElement(using: &random))
            + " {\n\(children.joined(separator: "\n"))\n}" + modifier
    }
}
