import ReflowLayout
import ReflowViews
import Testing

@testable import ReflowSession
@testable import TestSupport

struct PictureTests {
    private func picture(of session: Session) throws -> Picture {
        Picture(try #require(session.shown), in: session.environment)
    }

    private func fills(of session: Session) throws -> [Paint] {
        try picture(of: session).marks.compactMap { if case .shape(let look) = $0.content { look.paint } else { nil } }
    }

    @Test func catalogColoursFollowTheAppearance() throws {
        let folder = try Scratch([
            "A.swift":
                #"#Preview { VStack { Color("Brand"); Color.brand.opacity(0.5); Color(.brand); Color("Lost") } }"#,
            "Assets.xcassets/Brand.colorset/Contents.json": """
            {"colors": [{"color": {"components": {"red": "0xFF", "green": "0", "blue": "0.000", "alpha": "1.000"}}},
              {"appearances": [{"appearance": "luminosity", "value": "dark"}],
               "color": {"components": {"red": "0", "green": "0", "blue": "255", "alpha": "1.000"}}}]}
            """,
        ])
        var session = try Session(loading: folder.path)
        #expect(try Array(fills(of: session).prefix(3)) == [1, 0.5, 1].map { Paint(hex: 0xff0000, opacity: $0) })
        #expect(try picture(of: session).gaps == ["grey stands for Lost, which reflow could not find"])
        try session.play("appearance dark")
        #expect(try fills(of: session).first == Paint(hex: 0x0000ff))
    }

    @Test func sourceReadsTheAppearanceAndAPartCanOverrideIt() throws {
        var session = try Session(
            source: """
                struct A: View {
                    @Environment(\\.colorScheme) var scheme
                    var body: some View {
                        Color.primary.frame(width: scheme == .dark ? 20 : 10)
                        Color(UIColor { $0.userInterfaceStyle == .dark ? .red : .green })
                        Color.primary.environment(\\.colorScheme, .light)
                    }
                }
                """)
        try session.play("appearance dark")
        #expect(try fills(of: session) == [0xffffff, 0xff0000, 0].map { Paint(hex: $0) })
        #expect(try picture(of: session).marks.first { $0.content != .bounds }?.frame.width == 20)
        #expect(session.script(relativeTo: ".").contains("appearance dark"))
    }

    @Test func paintGoesOnInSwiftUIsOrder() throws {
        let source = """
            ZStack {
                Color(white: 0.4).zIndex(1)
                Color(white: 0.2).overlay(Color(white: 0.3)).background { Color(white: 0.1) }
            }
            """
        #expect(try fills(of: Session(source: source)).map(\.red) == [0.1, 0.2, 0.3, 0.4])
    }

    @Test func aStyleSpreadsIntoTheSafeAreaThatItsViewTouches() throws {
        let session = try Session(
            source: "VStack { Spacer().frame(width: 402, height: 40).background(.red); Spacer() }")
        let fill = try picture(of: session).marks.first { $0.layer != nil }
        #expect(fill?.paintedFrame == Rect(x: 0, y: 0, width: 402, height: 102))
    }

    @Test func aMaskAndARowsBackgroundAddNoViews() throws {
        let plain = try Session(source: "List { Text(\"A\") }")
        let painted = try Session(source: "List { Text(\"A\").mask(Circle()).listRowBackground(Color.red) }")
        #expect(painted.frames == plain.frames)
    }

    @Test func aShortLineFollowsTheTextsAlignment() throws {
        let session = try Session(source: "Text(\"A long line\\nB\").multilineTextAlignment(.center)")
        var pieces: [DisplayItem.TextPiece] = []
        for case .text(let own) in try picture(of: session).items.map(\.content) { pieces += own }
        #expect(pieces.map { ($0.origin.x + $0.width / 2).rounded() } == [201, 201])
    }

    @Test func aPathThatTrapsIsNamedAndHarmsNoLayout() throws {
        let source = "struct Bad: Shape { func path(in rect: CGRect) -> Path { fatalError() } }\n#Preview { Bad() }"
        #expect(try picture(of: Session(source: source)).gaps.first?.contains("Bad") == true)
    }

    @Test(arguments: [(".background(.mint).padding(20)", 30.0), (".padding(20).background(.mint)", 70)])
    func layersTellTheOrderOfModifiers(modifiers: String, paintedWidth: Double) throws {
        let session = try Session(source: "Text(\"A\").frame(width: 30)" + modifiers)
        let layers = Layering(of: 0, in: try #require(session.shown), of: session.project).layers
        #expect(layers.prefix(2).map(\.name) == ["Text", "frame"])
        #expect(layers.map(\.offer.width).first == 30 && layers.last?.frame.width == 70)
        #expect(layers.first { $0.name == "background" }?.painted?.width == paintedWidth)
    }

    @Test func modifiersWithoutAFrameAreLayersInTheirPlace() throws {
        let session = try Session(
            source: """
                extension View { func card() -> some View { padding(4).tint(.red).border(.red) } }
                #Preview { Text("A").font(.title).padding().lineLimit(1).card().bold() }
                """)
        let layers = Layering(of: 0, in: try #require(session.shown), of: session.project).layers
        #expect(layers.map(\.name) == ["Text", "font", "padding", "lineLimit", "padding", "tint", "border", "bold"])
        #expect(layers[1].frame == layers[0].frame && layers[1].effect == "nothing; hands .title inward")
    }
}
