import Foundation
import Testing

@testable import TestSupport

@Suite(.serialized) struct LivePageTests {
    private static let hasBrowser = Workspace.hasProgram("chromium")

    private let workspace: Workspace
    private let terminal: PseudoTerminal
    private let url: String

    init() throws {
        workspace = try Workspace(["Boxes.swift": Workspace.boxes.replacing("Left", with: "<img src=x>")])
        workspace.variables["NO_COLOR"] = "1"
        terminal = try PseudoTerminal("Boxes.swift", in: workspace)
        let answer = try terminal.type("draw off; live --no-open\n", expecting: "Live at", "\n")
        url = String(try #require(answer.firstMatch(of: /http:[\/\w.:]+/)).output)
    }

    private func open() throws -> Browser {
        let browser = try Browser(opening: url)
        try browser.wait(until: "reflow.stage.frame")
        return browser
    }

    /// The status line's code for a request to the page's own server.
    private func status(_ request: String, headers: String = "Host: 127.0.0.1:$port", body: String = "") throws
        -> String
    {
        let parts = url.split(separator: /[\/:]+/)
        let line = """
            port=\(parts[2]) token=\(parts[3]) body='\(body)'; exec 3<>/dev/tcp/127.0.0.1/$port
            printf "\(request) HTTP/1.1\\r\\n\(headers)\\r\\nContent-Length: ${#body}\\r\\n\\r\\n%s" "$body" >&3
            read -r _ code _ <&3; printf %s "$code"
            """
        return try workspace.bash(line).output
    }

    @Test func onlyItsOwnPageIsAnswered() throws {
        #expect(try status("GET /$token/") == "200")
        #expect(try status("GET /") == "403")
        #expect(try status("GET /0${token:1}/") == "403")
        #expect(try status("GET /$token/", headers: "Host: other.test:$port") == "403")
        #expect(
            try status(
                "POST /$token/command", headers: "Host: 127.0.0.1:$port\\r\\nOrigin: http://other.test", body: "undo")
                == "403")
        #expect(try status("GET /$token/../Boxes.swift") == "404")
    }

    @Test func thePageCannotTouchFilesOrRunSwift() throws {
        for command in [
            "save a.reflow", "export a.svg", "load Boxes.swift", "print 1", "width 300; save a.reflow",
            "width 300\nsave a.reflow",
        ] {
            #expect(try status("POST /$token/command", body: command) == "400", "\(command)")
        }
        #expect(try status("POST /$token/command", body: "width 250") == "200")
        try terminal.wait(for: "row → column")
        #expect(try workspace.bash("ls").output == "Boxes.swift\n")
        try terminal.type("live off\n", expecting: "no longer served")
        #expect(try status("GET /$token/") == "")
    }

    @Test func thePageTweaksOnlyNumbersThatTheSourceHas() throws {
        #expect(try status("POST /$token/tweak", body: "Count 0\n.frame width:\nexit(1)") == "400")
        #expect(try status("POST /$token/tweak", body: "Count 0\n.overlay 1:\n5") == "400")
        #expect(try status("POST /$token/try", body: "Count 0\n.frame width:\n80") == "200")
        #expect(try status("POST /$token/tweak", body: "Count 0\n.frame width:\n90") == "200")
        try terminal.wait(for: "120×70 → 90×70")
    }

    @Test(.enabled(if: hasBrowser, "chromium is not installed"))
    func aTalkPutsItsQuestionOnThePageAndKeepsItsNotesOff() throws {
        try workspace.write(
            "note \"Secret.\"\nask \"Row or column?\"\nanswer column not row\nwidth 200\nwidth 300\n", to: "a.reflow")
        let browser = try open()
        try terminal.type("run a.reflow --step\n", expecting: "column / row")
        let slide = "document.getElementById('slide').textContent"
        try browser.wait(until: "\(slide).includes('Row or column?') && \(slide).includes('AnyLayout')")
        terminal.type("\u{14}col\r")
        try browser.wait(
            until:
                "\(slide).includes('Right') && !\(slide).includes('Secret') && reflow.stage.frame.window.width === 200")
    }

    @Test(.enabled(if: hasBrowser, "chromium is not installed"))
    func aDragBecomesOneCommandThatUndoTakesBack() throws {
        let browser = try open()
        try browser.wait(until: "document.querySelector('.breakpoint')?.title.startsWith('From 300')")
        try browser.drag("#edge", by: "-152 * reflow.stage.scale")
        try terminal.wait(for: "width 250")
        try terminal.wait(for: "row → column")
        try terminal.type("save a.reflow\n", expecting: "Saved")
        #expect(try workspace.read("a.reflow").matches(of: /width \d+/).map(\.output) == ["width 250"])
        terminal.type("undo\n")
        try browser.wait(until: "reflow.stage.frame.window.width === 402")
    }

    @Test(.enabled(if: hasBrowser, "chromium is not installed"))
    func aViewIsInspectedAndTappedAndItsTextStaysText() throws {
        let browser = try open()
        try browser.drag("#paint text")
        try browser.wait(until: "document.querySelector('#source .current')?.textContent.includes('<img src=x>')")
        #expect(
            try browser.evaluate(
                "[...document.querySelectorAll('#layers td:first-child')].map((cell) => cell.textContent)")
                == "Text,.frame,.background")
        #expect(try browser.evaluate("document.images.length") == "0")

        try browser.evaluate("document.querySelector('#outline button').focus()")
        try browser.press("ArrowDown")
        try browser.wait(until: "document.querySelector('#overlay .gap')")
        try browser.press("]")
        #expect(
            try browser.evaluate("document.getElementById('turn').textContent").hasPrefix(
                "1 of 2: 394 is left for 2 views."))

        try browser.press("t")
        try browser.drag("#paint > g:last-of-type text")
        try browser.wait(until: "document.getElementById('paint').textContent.includes('Count 1')")
        try terminal.wait(for: "tap ")
    }

    @Test(.enabled(if: hasBrowser, "chromium is not installed"))
    func thePageFollowsSavesSettingsAndTheSourcesAnimation() throws {
        let browser = try open()
        try workspace.write(
            Workspace.boxes.replacing("Left", with: "Saved").replacing("0.2", with: "2"), to: "Boxes.swift")
        try browser.wait(until: "document.getElementById('paint').textContent.includes('Saved')")
        terminal.type("width 250\n")
        // The first box moves from x = 77 to x = 65.
        let place = "+document.querySelector('#paint rect[rx]').getAttribute('x')"
        try browser.wait(until: "\(place) > 65 && \(place) < 77")
        try browser.wait(until: "\(place) === 65")
        try browser.evaluate("Object.assign(document.getElementById('appearance'), { value: 'dark' }).onchange()")
        try terminal.wait(for: "appearance dark")
        try browser.press("w")
        try browser.wait(until: "document.querySelectorAll('#wall .tile').length >= 2")
    }
}
