import Foundation
import Testing

@testable import TestSupport

struct ExportTests {
    private static let label: String = "</script>&\"<b>"

    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(["Boxes.swift": Workspace.boxes.replacing("Left", with: #"</script>&\"<b>"#)])
    }

    @Test func thePictureHasColoursCornersAndOptionalSizes() throws {
        try workspace.reflow("Boxes.swift", "-c", "export plain.svg; export sizes.svg --labels")
        #expect(try workspace.read("plain.svg").contains(/width="120" height="70" rx="9" fill="rgba\(255,/))
        #expect(try !workspace.read("plain.svg").contains("120×70") && workspace.read("sizes.svg").contains("120×70"))
    }

    @Test func aFailedExportLeavesNoFile() throws {
        #expect(try workspace.reflow("-c", "export a.gif").errors.contains(".png, .svg or .html"))
        #expect(try workspace.bash("PATH= \"$0\" -c 'export a.png'").errors.contains("Install librsvg2-bin"))
        #expect(try workspace.reflow("-c", "export nowhere/a.svg").errors.contains("no folder nowhere"))
        #expect(try workspace.bash("ls").output == "Boxes.swift\n")
    }

    @Test(.enabled(if: Workspace.hasProgram("chromium"), "chromium is not installed"))
    func aBrowserReadsThePicturesLabelAsText() throws {
        try workspace.reflow("Boxes.swift", "-c", "export a.svg --labels")
        let browser = try Browser(opening: "file://\(workspace.path)/a.svg")
        let script = "[document.documentElement.getAttribute('width'), document.querySelector('text').textContent]"
        #expect(try browser.evaluate(script) == "454," + Self.label)
    }

    @Test(.enabled(if: Workspace.hasProgram("chromium"), "chromium is not installed"))
    func thePagesSliderCrossesTheBreakpointInABrowser() throws {
        #expect(try workspace.reflow("Boxes.swift", "-c", "width 350; export a.html").status == 0)
        let browser = try Browser(opening: "file://\(workspace.path)/a.html")
        func rows(at width: Int) throws -> String {
            try browser.evaluate("Object.assign(document.getElementById('width'), { value: \(width) }).oninput()")
            return try browser.evaluate("new Set(reflow.stage.frame.markup.match(/y=\"[^\"]*\" width=\"120\"/g)).size")
        }
        #expect(try [rows(at: 300), rows(at: 299)] == ["1", "2"])
        let script = """
            [document.querySelector('#paint text').textContent, document.querySelectorAll('b').length,
            document.querySelectorAll('#steps li').length, document.querySelector('.breakpoint').title.slice(0, 8)]
            """
        #expect(try browser.evaluate(script) == Self.label + ",0,2,From 300")
        #expect(try !workspace.read("a.html").contains(/src=|href="[^#]/))
    }

    @Test(
        .enabled(
            if: Workspace.hasProgram("rsvg-convert") && Workspace.hasProgram("chromium"),
            "librsvg or chromium is not installed"))
    func aPNGIsTheWindowWithTextAsWideAsItWasMeasured() throws {
        let source =
            #"Text("HHHH mmmm WWW llll H").background(.yellow).frame(maxWidth: .infinity, maxHeight: .infinity).background(.blue)"#
        try workspace.write(source, to: "A.swift")
        try workspace.reflow("A.swift", "-c", "export a.png; export a.png")
        #expect(try workspace.bash("ls").output == "A.swift\nBoxes.swift\na.png\n")
        let png = try workspace.bash("base64 <a.png | tr -d '\\n'").output
        let script = """
            (async () => {
              const image = await createImageBitmap(await (await fetch('data:image/png;base64,\(png)')).blob());
              const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
              canvas.drawImage(image, 0, 0);
              const { data } = canvas.getImageData(0, 0, image.width, image.height);
              const [ink, paper] = [new Set(), new Set()];
              for (let at = 0; at < data.length; at += 4) {
                if (data[at + 2] < 50) (data[at] < 100 ? ink : paper).add((at / 4) % image.width);
              }
              const margins = [Math.min(...ink) - Math.min(...paper), Math.max(...paper) - Math.max(...ink)];
              return [image.width, image.height, data.slice(0, 3), margins.every((pixels) => pixels > 1 && pixels < 8)];
            })()
            """
        #expect(try Browser(opening: "file://\(workspace.path)/a.png").evaluate(script) == "1206,2622,0,136,255,true")
    }

    @Test func theWallHasEachArrangement() throws {
        try workspace.reflow("Boxes.swift", "-c", "export wall.svg --wall")
        let titles = try workspace.read("wall.svg").matches(of: />([A-Z]  \d+)×874 large</).map(\.1)
        #expect(titles == ["A  280", "B  400"])
    }

    @Test(.enabled(if: Workspace.hasProgram("rsvg-convert"), "librsvg is not installed"), arguments: [true, false])
    func aTerminalThatShowsImagesGetsThePicture(isKitty: Bool) throws {
        workspace.variables[isKitty ? "TERM" : "TERM_PROGRAM"] = isKitty ? "xterm-kitty" : "iTerm.app"
        let start = isKitty ? "\u{1B}_Ga=T,f=100" : "\u{1B}]1337;File=inline=1"
        let terminal = try PseudoTerminal("Boxes.swift", in: workspace, waitingFor: "›")
        try terminal.type("width 200\n", expecting: start, "iVBORw0KGgo", "›")
        try terminal.type("drag\n", expecting: "Esc goes back", start)
        try terminal.type("q", expecting: "Nothing changed", "›")
        try terminal.type("draw unicode; show\n", expecting: "║")
    }
}
