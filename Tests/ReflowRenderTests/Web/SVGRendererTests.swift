import ReflowRender
import ReflowSession
import Testing

@testable import TestSupport

struct SVGRendererTests {
    private func document(of source: String) throws -> String {
        let session: Session = try Session(source: source)
        return SVGRenderer(Picture(try #require(session.shown), in: session.environment)).document
    }

    @Test func aUsersTextIsEscaped() throws {
        #expect(try document(of: #"Text("<b>&\"")"#).contains(">&lt;b&gt;&amp;&quot;</text>"))
    }

    @Test func aClippedColourTakesTheCornersOfItsClip() throws {
        let source: String = "Color.red.frame(width: 80, height: 40).clipShape(.capsule)"
        #expect(try document(of: source).contains(#"width="80" height="40" rx="20""#))
    }
}
