import Foundation
import ReflowLayout
import ReflowSession
import ReflowViews

extension AuditDocument {
    private static let style: String = """
        :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
        body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
        article { display: flex; flex-wrap: wrap; gap: 1.5rem; padding: 1.5rem 0; border-top: 1px solid #8884; }
        article > div { flex: 1 1 24rem; min-width: 0; }
        figure { flex: 0 0 18rem; margin: 0; } img { max-width: 100%; max-height: 30rem; }
        h2 { margin: 0; font-size: 1.1rem; } h2 b { color: #d6006f; } .note h2 b, dt, small, figcaption { color: #888; }
        dl { display: grid; grid-template-columns: auto 1fr; gap: .25rem 1rem; } dd { margin: 0; overflow-wrap: anywhere; }
        pre { overflow-x: auto; padding: .75rem; background: #8881; border-radius: 6px; font-size: .8rem; }
        ins, del { text-decoration: none; } ins { background: #2a24; } del { background: #d334; }
        """

    /// One page that needs no other file and runs no script, with a picture of each error.
    var page: String {
        let errors = findings.count(where: \.finding.isError) + breakdowns.count
        let previews = audits.count + breakdowns.count { $0.reproduce == nil }
        let notes = audits.flatMap(\.notes).count { !$0.isRepeat }
        let summary = "\(errors.counting("error")) and \(notes.counting("note")) in \(previews.counting("preview"))"
        let guesses = (skipped.map { "\($0.location.wording) \($0.message)" } + audits.flatMap(\.doubts)).distinct
        let head = [
            "<!DOCTYPE html>", "<html lang=\"en\">", "<meta charset=\"utf-8\">",
            "<meta name=\"viewport\" content=\"width=device-width\">", Self.tag("title", "reflow audit: " + summary),
            "<style>\n\(Self.style)\n</style>", Self.tag("h1", summary),
        ]
        let tail =
            guesses.isEmpty
            ? []
            : ["<details>", Self.tag("summary", guesses.count.counting("guess", plural: "guesses")), "<ul>"]
                + guesses.map { Self.tag("li", $0) } + ["</ul></details>"]
        let artwork = Artwork()
        let articles = breakdowns.map(Self.article) + findings.map { Self.article(for: $1, in: $0, artwork: artwork) }
        return (head + articles + tail + ["</html>"]).joined(separator: "\n")
    }

    private static func article(for breakdown: Breakdown) -> String {
        let place = tag("small", breakdown.location?.wording ?? "")
        return "<article><div><h2>\(tag("b", breakdown.title)) \(place)</h2>\(tag("p", breakdown.message))"
            + (breakdown.reproduce.map { tag("code", $0) } ?? "") + "</div></article>"
    }

    private static func article(for finding: Finding, in preview: String, artwork: Artwork) -> String {
        let place = "\(finding.location.pathInRepository):\(finding.location.line)"
        let rows = [
            ("preview", preview), ("worst", finding.message + finding.estimateNote), ("where", finding.range),
            finding.excuse.map { ("note", $0.wording) } ?? finding.advice, ("see", finding.reproduce),
        ]
        let diff = (finding.diff ?? "").split(separator: "\n").dropFirst(2).map {
            tag(
                $0.hasPrefix("+") ? "ins" : $0.hasPrefix("-") ? "del" : "span",
                $0.replacingOccurrences(of: "\t", with: "    "))
        }
        return "<article class=\"\(finding.isError ? "error" : "note")\">" + figure(of: finding, artwork: artwork)
            + "<div><h2>\(tag("b", finding.kind.rawValue)) \(XML.escaped(finding.view))</h2>\(tag("small", place))<dl>"
            + rows.map { tag("dt", $0) + tag("dd", $1) }.joined() + "</dl>"
            + (diff.isEmpty ? "" : "<pre>\(diff.joined(separator: "\n"))</pre>") + "</div></article>"
    }

    /// Each picture is a document of its own, so that their ids cannot clash.
    private static func figure(of finding: Finding, artwork: Artwork) -> String {
        guard let (shown, index) = finding.example else { return "" }
        var renderer = SVGRenderer(Picture(shown, in: shown.environment), artwork: artwork)
        renderer.outlines = [shown.frame(of: index)]
        let source = "data:image/svg+xml;base64," + Data(renderer.document.utf8).base64EncodedString()
        let image = XML.element("img", [("alt", "\(finding.view) \(finding.message)"), ("src", source)])
        return "<figure>\(image)\(tag("figcaption", shown.environment.summary))</figure>"
    }

    private static func tag(_ name: String, _ text: String) -> String { "<\(name)>\(XML.escaped(text))</\(name)>" }
}
