import ReflowLayout
import ReflowViews
import Testing

@testable import ReflowSession
@testable import TestSupport

struct DeferredPaintTests {
    private func picture(of source: String, after commands: String = "device none") throws -> Picture {
        var session = try Session(source: source)
        try session.play(commands)
        #expect(session.shown?.snapshot.warnings == [])
        return Picture(try #require(session.shown), in: session.environment)
    }

    private func flat(_ items: [DisplayItem]) -> [DisplayItem] {
        items.flatMap { if case .group(_, let inner) = $0.content { [$0] + flat(inner) } else { [$0] } }
    }

    private func areas(of hex: Int, in picture: Picture) -> [Rect] {
        flat(picture.items).compactMap {
            if case .shape(let look, _) = $0.content, look.paint == Paint(hex: hex) { $0.frame } else { nil }
        }
    }

    private let red: String = "Color(red: 1, green: 0, blue: 0)"

    @Test func aCanvasDrawsTextsAndImagesUnderItsClipsAndFilters() throws {
        let picture = try picture(
            of: """
                Canvas { context, size in
                    var label = context.resolve(Text("Hi").font(.title))
                    label.shading = .color(\(red))
                    context.draw(label, at: CGPoint(x: 100, y: label.measure(in: size).height), anchor: .topLeading)
                    context.clip(to: Path(CGRect(x: 0, y: 0, width: 30, height: 20)))
                    context.addFilter(.blur(radius: 2))
                    context.draw(Image(systemName: "star"), in: CGRect(x: 10, y: 10, width: 40, height: 40))
                }
                """)
        #expect(picture.gaps == [])
        var kinds: [String] = []
        for item in flat(picture.items).drop(while: { if case .text = $0.content { false } else { true } }) {
            switch item.content {
            case .text(let pieces):
                #expect(item.frame.origin == Point(x: 100, y: item.frame.height))
                #expect(pieces.map(\.paint) == [Paint(hex: 0xff0000)] && pieces[0].run.font.size == 28)
            case .group(.clip, _): kinds.append("clip \(item.frame.size.wording)")
            case .group(.effect(.blur(2)), _): kinds.append("blur")
            case .symbol(let name, _, _): kinds.append("\(name) \(item.frame.size.wording)")
            default: break
            }
        }
        #expect(kinds == ["clip 30×20", "blur", "star 40×40"])
    }

    @Test func aFilterThatCannotBeDrawnIsNamed() throws {
        let source = "Canvas { context, _ in context.addFilter(.alphaThreshold(min: 0.5)) }"
        #expect(try picture(of: source).gaps == ["a Canvas has only what reflow could work out"])
    }

    @Test func aVisualEffectMovesPaintByItsGeometry() throws {
        let picture = try picture(
            of: """
                ScrollView {
                    \(red).frame(width: 40, height: 40).visualEffect { content, proxy in
                        content.scaleEffect(2, anchor: .topLeading).offset(y: proxy.frame(in: .scrollView).minY)
                    }.padding(.top, 30)
                }.padding(.top, 100)
                """)
        let mark = try #require(picture.marks.first { $0.content != .bounds })
        #expect(mark.frame == Rect(x: 181, y: 130, width: 40, height: 40))
        #expect(mark.paintedFrame == Rect(x: 181, y: 160, width: 80, height: 80))
    }

    @Test(arguments: [
        (".toolbarBackground(.visible, for: .navigationBar)", "scroll 0", true), ("", "scroll 0", false),
        ("", "scroll 20", true), (".toolbarBackgroundVisibility(.hidden)", "scroll 20", false),
    ])
    func aBarsBackgroundShowsWhenAskedOrScrolledUnder(visibility: String, command: String, isDrawn: Bool) throws {
        let source = """
            NavigationStack {
                List(0..<40) { Text("\\($0)") }.navigationTitle("A").toolbarBackground(\(red))\(visibility)
            }
            """
        let areas = areas(of: 0xff0000, in: try picture(of: source, after: command))
        #expect(areas.map(\.origin) == (isDrawn ? [.zero] : []))
    }

    @Test func containersShowTheBackgroundsThatTheirContentAsksFor() throws {
        let widget = "Text(\"A\").containerBackground(for: .widget) { \(red) }"
        let small = ".previewContext(WidgetPreviewContext(family: .systemSmall))"
        #expect(try areas(of: 0xff0000, in: picture(of: widget + small)).map(\.size.wording) == ["158×158"])
        #expect(try areas(of: 0xff0000, in: picture(of: widget)) == [])
        let screen = try picture(
            of: "NavigationStack { Text(\"A\").containerBackground(\(red), for: .navigation) }", after: "light")
        #expect(areas(of: 0xff0000, in: screen) == [screen.window])
        let sheet = "Text(\"A\").sheet(isPresented: .constant(true)) { Text(\"B\").presentationBackground(\(red)) }"
        #expect(try areas(of: 0xff0000, in: picture(of: sheet)).count == 1)
        let styled = "Text(\"A\").background(in: .capsule).backgroundStyle(\(red))"
        #expect(try areas(of: 0xff0000, in: picture(of: styled)).count == 1)
    }

    @Test func aMomentOfAnAnimationHasItsItemsOnTheWay() throws {
        var session = try Session(
            source: """
                @State var side = 100.0
                \(red).frame(width: side, height: 50).animation(.linear(duration: 1), value: side)
                """)
        let change = try #require(try session.play("set side 200").change)
        let before = Picture(try #require(change.before), in: session.environment)
        let after = Picture(change.after, in: session.environment)
        let moment = Picture(from: before, to: after, sprites: Motion(change).sprites(at: 0.5))
        #expect(areas(of: 0xff0000, in: moment).map { $0.width.rounded() } == [150])
    }

    @Test func aSeparatorStartsAtItsRowsWords() throws {
        let picture = try picture(of: #"List { Label("A", systemImage: "star"); Text("B") }"#)
        let words = picture.marks.first { if case .text = $0.content { true } else { false } }
        #expect(flat(picture.items).filter { $0.frame.height == 1 }.map(\.frame.x) == [words?.frame.x])
    }

    @Test func aButtonsWordsTakeAColourGivenAroundItAndABarsAreMonochrome() throws {
        let source = """
            NavigationStack {
                Button("A") {}.buttonStyle(.borderedProminent).foregroundStyle(\(red)).toolbar { Button("B") {} }
            }
            """
        let inks = try picture(of: source).marks.compactMap {
            if case .text(_, _, let paint, _) = $0.content { paint } else { nil }
        }
        #expect(inks == [Paint(hex: 0xff0000), Paint(hex: 0)])
    }

    @Test func aSafeSymbolIsTheSymbolThatItsMemberNames() throws {
        let frames = try ["systemSymbol: .chevronUp", #"systemName: "chevron.up""#].map {
            try Session(source: "Image(\($0))").frames
        }
        #expect(frames[0] == frames[1])
    }
}
