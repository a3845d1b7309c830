import Foundation
import ReflowSession

/// A running `live`.
struct LivePage {
    static let command: Command<Shell> = Command(
        "live", [.choice(["on", "off"]).optional, .flag("--no-open")], group: .shell,
        summary: "Mirror the layout session in a browser",
        help: """
            The page has a ruler with each breakpoint, an inspector, and a wall of every arrangement. What you do there \
            appears here as a command, and saved files reload. Only this computer can reach it, and only while reflow \
            runs. --no-open prints the address without opening a browser.
            """, examples: ["live", "live off"]
    ) { shell, arguments, report in
        guard arguments.optional(0)?.text != "off" else {
            report.say(shell.live == nil ? "No page is being served." : "The page is no longer served.")
            return shell.stopLive()
        }
        let page = try shell.live ?? LivePage(mirroring: shell.session)
        shell.live = page
        shell.watcher = shell.watcher ?? SourceWatcher(shell.session.project)
        (shell.surroundings.input as? StandardInput)?.idler = { [unowned shell] in shell.idle { $0() } }
        report.data.append(("url", .text(page.url)))
        report.blocks.append(.verbatim("Live at \(page.url, .code)"))
        if shell.audience != nil, !arguments.has("--no-open") { page.open(from: shell) }
    }

    let link: LiveLink
    let url: String
    fileprivate let server: HTTPServer

    private init(mirroring session: Session) throws(CommandError) {
        link = LiveLink(session)
        let site = LiveSite(link)
        guard let server = HTTPServer(handler: { site.respond(to: $0) }) else {
            throw CommandError(
                "no port on 127.0.0.1 could be opened. `export FILE.html` writes a page that needs none.")
        }
        site.listen(on: server.port)
        self.server = server
        url = "http://127.0.0.1:\(server.port)/\(site.token)/"
    }

    /// Without a desktop, the opener would start a browser in this terminal.
    private func open(from shell: Shell) {
        #if os(macOS)
            let opener = "open"
        #else
            let opener = "xdg-open"
            guard shell.surroundings.setting("DISPLAY") ?? shell.surroundings.setting("WAYLAND_DISPLAY") != nil else {
                return
            }
        #endif
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = [opener, url]
        (process.standardInput, process.standardOutput, process.standardError) = (
            FileHandle.nullDevice, FileHandle.nullDevice, FileHandle.nullDevice
        )
        try? process.run()
    }
}

extension Shell {
    /// Whether a page would close if the person were not left at the prompt.
    package var servesPerson: Bool { live != nil && surroundings.hasTerminal }

    /// What the shell does while it waits for a line. `aboveLine` makes room to print.
    func idle(_ aboveLine: (() -> Void) -> Void) {
        if watcher?.hasSettledChange() == true { aboveLine(reload) }
        guard let live else { return }
        // A Ctrl-C at the prompt was not meant for the page's work.
        surroundings.interruption.reset()
        for command in live.link.takeCommands() {
            aboveLine {
                let rows = console.echo(.command(command), after: prompt)
                present(execute(command), reservingRows: rows)
            }
        }
    }

    fileprivate func stopLive() {
        guard let live else { return }
        self.live = nil
        (surroundings.input as? StandardInput)?.idler = nil
        live.link.close()
        surroundings.interruption.request()
        live.server.stop()
        surroundings.interruption.reset()
    }
}
