import Foundation
import ReflowSession
import Testing

@testable import ReflowRender
@testable import TestSupport

struct SVGRendererTests {
    private func document(of source: String) throws -> String {
        let session = try Session(source: source)
        return SVGRenderer(Picture(try #require(session.shown), in: session.environment)).document
    }

    @Test func aUsersTextIsEscaped() throws {
        #expect(try document(of: #"Text("<b>&\"")"#).contains(">&lt;b&gt;&amp;&quot;</text>"))
    }

    @Test func aClippedColourTakesTheCornersOfItsClip() throws {
        let source: String = "Color.red.frame(width: 80, height: 40).clipShape(.capsule)"
        #expect(try document(of: source).contains(#"width="80" height="40" rx="20""#))
    }

    @Test func aShapeOfTheSourcesOwnIsDrawnByItsPath() throws {
        let source = """
            struct Wedge: Shape {
                func path(in rect: CGRect) -> Path {
                    Path { $0.move(to: rect.origin); $0.addLine(to: CGPoint(x: rect.maxX, y: rect.midY)); $0.closeSubpath() }
                }
            }
            #Preview { Wedge().frame(width: 402, height: 778) }
            """
        #expect(try document(of: source).contains(#"d="M0 62L402 451Z""#))
    }

    @Test(arguments: [
        ("Color.red.shadow(radius: 3)", #"<feGaussianBlur stdDeviation="3"/>"#),
        ("Color.red.opacity(0.5).padding().opacity(0.25)", #"<g opacity="0.25">"#),
        ("Color.red.scaleEffect(2, anchor: .topLeading)", "matrix(2 0 0 2 0 -62)"),
        (
            "LinearGradient(colors: [.red, .clear], startPoint: .top, endPoint: .bottom)",
            #"offset="1" stop-color="rgba(255,56,60,0)""#
        ),
        ("Circle().stroke(style: StrokeStyle(lineWidth: 4, dash: [2, 3]))", #"stroke-dasharray="2 3""#),
        ("Circle().stroke(lineWidth: 2).fill(.red)", #"fill="none" stroke="rgba(255,56,60,1)""#),
        ("ContainerRelativeShape().containerShape(.rect(cornerRadius: 7))", #"rx="7""#),
        (
            "Canvas { context, size in context.fill(Path(CGRect(x: 0, y: 0, width: size.width, height: 5)), with: .color(.red)) }",
            "M0 62L402 62L402 67L0 67Z"
        ),
        ("Color.red.mask { Text(\"Cut\") }", "Cut</text>"),
        ("Text(\"A\").foregroundColor(.red) + Text(\"B\")", #"fill="rgba(255,56,60,1)""#),
        ("Color.red.frame(width: 500, height: 20)", "Overflows the window"),
    ])
    func paintReachesTheDocument(source: String, expected: String) throws {
        #expect(try document(of: source).contains(expected))
    }

    @Test func whatScrollsOrIsClippedIsNoOverflow() throws {
        for source in [
            "ScrollView { Color.red.frame(height: 2000) }", "Color.red.frame(width: 500).frame(width: 402).clipped()",
        ] {
            #expect(try !document(of: source).contains("Overflows"))
        }
    }

    @Test func aSymbolKeepsAsMuchOfItsNameAsAnIconHas() {
        let icons: Set = ["x-lg", "x-circle", "x-circle-fill", "bell", "bell-fill", "search", "star"]
        let symbols = ["xmark", "xmark.circle.fill", "bell.badge.fill", "magnifyingglass.circle", "star.fill", "otter"]
        #expect(
            symbols.map { IconNames.nearest(to: $0, among: icons) } == [
                "x-lg", "x-circle-fill", "bell-fill", "search", "star", nil,
            ])
    }

    @Test func aCustomSymbolIsItsTemplatesRegularWeight() throws {
        let folder = try Scratch([
            "A.swift": #"#Preview { Image("mark") }"#,
            "A.xcassets/mark.symbolset/Contents.json": #"{"symbols": [{"filename": "mark.svg"}]}"#,
            "A.xcassets/mark.symbolset/mark.svg": """
            <svg><g id="Bold-M"><path d="M1 1H7"/></g><g id="Regular-M"><path class="a" d="M0 0H90V-70Z"/></g></svg>
            """,
        ])
        let session = try Session(loading: folder.path)
        let renderer = SVGRenderer(Picture(try #require(session.shown), in: session.environment))
        let encoded = try #require(renderer.document.firstMatch(of: /base64,([^"]*)/)).1
        let glyph = String(decoding: try #require(Data(base64Encoded: String(encoded))), as: UTF8.self)
        #expect(glyph.contains("M0 0H90V-70Z") && !glyph.contains("M1 1H7") && renderer.gaps == [])
    }
}
