import Foundation
import Testing

@testable import TestSupport

struct ExportTests {
    private static let label: String = "</script>&\"<b>"

    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(["Boxes.swift": Workspace.boxes.replacing("Left", with: #"</script>&\"<b>"#)])
    }

    /// What the script leaves in `result` once chromium has loaded the page.
    private func browse(_ page: String, script: String) throws -> String {
        let probe: String = """
            <script>onload = () => { let result; \(script); document.body.textContent = 'RESULT' + encodeURIComponent(result) + '!' }</script>
            """
        try workspace.write(page + probe, to: "probe.html")
        // Chromium's sandbox cannot start as root, which is how containers run tests.
        let options: [String] =
            ["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]
            + (getuid() == 0 ? ["--no-sandbox"] : [])
        let outcome: Workspace.Outcome = try workspace.run(
            ["chromium"] + options + ["file://\(workspace.path)/probe.html"])
        let result: Substring? = outcome.output.firstMatch(of: /RESULT([^'!]*)!/)?.1
        return try #require(result?.removingPercentEncoding, "\(outcome.errors.suffix(500))")
    }

    @Test func thePictureHasColoursCornersAndOptionalSizes() throws {
        try workspace.reflow("Boxes.swift", "-c", "export plain.svg; export sizes.svg --labels")
        #expect(try workspace.read("plain.svg").contains(/width="120" height="70" rx="9" fill="rgba\(255,/))
        #expect(try !workspace.read("plain.svg").contains("120×70") && workspace.read("sizes.svg").contains("120×70"))
    }

    @Test func aFailedExportLeavesNoFile() throws {
        #expect(try workspace.reflow("-c", "export a.png").errors.contains(".svg or .html"))
        #expect(try workspace.reflow("-c", "export nowhere/a.svg").errors.contains("no folder nowhere"))
        #expect(try workspace.bash("ls").output == "Boxes.swift\n")
    }

    @Test(.enabled(if: Workspace.hasProgram("chromium"), "chromium is not installed"))
    func aBrowserReadsThePicturesLabelAsText() throws {
        try workspace.reflow("Boxes.swift", "-c", "export a.svg --labels")
        let encoded: String = Data(try workspace.read("a.svg").utf8).base64EncodedString()
        let script: String = """
            const text = new TextDecoder().decode(Uint8Array.from(atob('\(encoded)'), (c) => c.charCodeAt(0)));
            const picture = new DOMParser().parseFromString(text, 'image/svg+xml');
            result = [picture.querySelectorAll('parsererror').length, document.images[0].naturalWidth, picture.querySelector('text').textContent]
            """
        #expect(try browse("<img src=a.svg>", script: script) == "0,454," + Self.label)
    }

    @Test(.enabled(if: Workspace.hasProgram("chromium"), "chromium is not installed"))
    func thePagesSliderCrossesTheBreakpointInABrowser() throws {
        #expect(try workspace.reflow("Boxes.swift", "-c", "width 350; export a.html").status == 0)
        let script: String = """
            const isRow = () => new Set([...document.querySelectorAll('.shape')].map((box) => box.style.top)).size === 1;
            const slide = (width) => { const slider = document.getElementById('width'); slider.value = width; slider.oninput(); return isRow(); };
            result = [document.querySelector('.text').textContent, slide(300), slide(299), document.querySelectorAll('b').length,
              document.querySelectorAll('#steps li').length, document.querySelector('#breakpoints button').title.slice(0, 8)]
            """
        let page: String = try workspace.read("a.html")
        #expect(try browse(page, script: script) == Self.label + ",true,false,0,2,From 300")
        #expect(!page.contains("src=") && !page.contains("href="))
    }
}
