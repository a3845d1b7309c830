import Foundation
import ReflowFiles
import ReflowInterpreter
import ReflowLayout
import ReflowRender
import ReflowSession
import ReflowViews

/// Answers the live page. It works on copies of the layout session, so the prompt never waits for it.
final class LiveSite: @unchecked Sendable {
    /// All that the page may ask of the shell. None reads or writes a file, or takes Swift.
    static let allowedCommands: Set<String> = [
        "width", "height", "type", "device", "rotate", "split", "locale", "appearance", "direction", "keyboard", "tap",
        "back", "undo",
    ]

    let link: LiveLink
    /// The first part of every path. Whoever lacks it learns nothing.
    let token: String = (0..<2).map { _ in String(UInt64.random(in: 1 << 60 ... .max), radix: 16) }.joined()

    /// Guards all that follows.
    private let lock: NSLock = NSLock()
    private var port: Int = 0
    private var renderer: LiveRenderer = LiveRenderer()
    /// The copy that a drag is resizing, and the version that it began from.
    private var draft: (session: Session, version: Int)?

    init(_ link: LiveLink) { self.link = link }

    func listen(on port: Int) { lock.withLock { self.port = port } }

    func respond(to request: HTTPServer.Request) -> HTTPServer.Response {
        // Another site can point a name of its own at this address, or send a browser here.
        let hosts = lock.withLock { ["127.0.0.1:\(port)", "localhost:\(port)"] }
        guard let host = request.host, hosts.contains(host), request.origin.map({ $0 == "http://" + host }) ?? true,
            holdsToken(request.path)
        else { return .refusal(403, "Open the address that `live` printed.") }
        let route = String(request.path.dropFirst(token.count + 2))
        switch (request.method, route) {
        case ("GET", ""): return HTTPServer.Response(type: "text/html", body: PageAssets.liveDocument)
        case ("GET", "page.css"): return HTTPServer.Response(type: "text/css", body: PageAssets.styleSheet)
        case ("GET", "page.js"): return HTTPServer.Response(type: "text/javascript", body: PageAssets.liveScript)
        case ("POST", _):
            do {
                guard let datum = try LargeStack.run({ try answer(route, request.body) }) else { break }
                return HTTPServer.Response(body: LiveRenderer.json(datum))
            } catch {
                return .refusal(400, CommandError(error).message)
            }
        default: break
        }
        return .refusal(404, "There is no such page.")
    }

    /// Takes as long wherever the two differ.
    private func holdsToken(_ path: String) -> Bool {
        let wanted = "/\(token)/".utf8
        return path.utf8.count >= wanted.count && zip(path.utf8, wanted).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
    }

    private func answer(_ route: String, _ body: String) throws -> Datum? {
        switch route {
        case "state": return link.moment(after: Int(body) ?? -1).map(state) ?? .null
        case "command": return try submit(body)
        case "resize": return try resize(to: body)
        case "numbers": return numbers(ofView: body)
        case "try", "tweak": return try setNumber(body, isFinal: route == "tweak")
        case "anatomy": return try link.moment.session.anatomy(ofView: body)
        case "definitions": return lock.withLock { renderer.definitions(body.split(separator: " ").map(String.init)) }
        case "breakpoints": return .list(((try? link.moment.session.breakpoints()) ?? []).prefix(60).map(\.marker))
        case "wall":
            let wall = try Wall(of: link.moment.session)
            return lock.withLock { renderer.tiles(of: wall) }
        default: return nil
        }
    }

    private func submit(_ command: String) throws -> Datum {
        guard Self.allowedCommands.contains(CommandText.name(of: command)), CommandText.split(command).count == 1,
            command.printable == command
        else { throw CommandError("the page cannot run that. Type it at the prompt.") }
        guard link.submit(command) else { throw CommandError("the shell is busy.") }
        return .null
    }

    /// A step of a drag. The shell hears only of where the drag ends.
    private func resize(to width: String) throws -> Datum {
        guard let width = Double(width) else { throw CommandError("a width is a number.") }
        let moment = link.moment
        let dragged = lock.withLock { draft.flatMap { $0.version == moment.version ? $0.session : nil } }
        let session = try (dragged ?? moment.session).trying { $0.size.width = width }
        lock.withLock { draft = (session, moment.version) }
        let switches = session.lastChange?.events.contains(where: \.isSwitch) == true
        return .record([
            "frame": frame(of: session), "curve": LiveRenderer.curve(of: switches ? session.lastChange : nil),
        ])
    }

    private func numbers(ofView name: String) -> Datum {
        let session = link.moment.session
        let numbers = (try? session.tweakableNumbers(of: session.view(named: Word(name)))) ?? []
        return .list(
            numbers.map {
                .record(["address": .text($0.address), "value": .number($0.value), "step": .number($0.step)])
            })
    }

    /// The page sends a view's name, a number's address and a value, a line each, and so never any Swift.
    private func setNumber(_ body: String, isFinal: Bool) throws -> Datum {
        var session = link.moment.session
        let parts = body.sourceLines
        guard parts.count == 3, let value = Double(parts[2]), abs(value) <= 100_000,
            let number = try session.tweakableNumbers(of: session.view(named: Word(parts[0]))).first(where: {
                $0.address == parts[1]
            })
        else { throw CommandError("that view has no such number.") }
        guard !isFinal else {
            guard link.submit(number.command(setting: value)) else { throw CommandError("the shell is busy.") }
            return .null
        }
        if let failure = session.run(number.command(setting: value, isBrief: true)).failure { throw failure }
        return .record(["frame": frame(of: session), "curve": .null])
    }

    private func frame(of session: Session) -> Datum {
        guard let picture = session.shown.map({ Picture($0, in: session.environment) }) else { return .null }
        return lock.withLock { renderer.frame(of: picture) }
    }

    private func state(at moment: LiveLink.Moment) -> Datum {
        let (session, environment) = (moment.session, moment.session.environment)
        func choice(_ value: String, among all: [String]) -> Datum {
            .record(["value": .text(value), "options": .list((all + [value]).distinct.map(Datum.text))])
        }
        let choices: Datum = .record([
            "device": choice(environment.device?.name ?? "none", among: Device.all.map(\.name) + ["none"]),
            "type": choice(environment.traits.typeSize.shortName, among: TypeSize.allCases.map(\.shortName)),
            "locale": choice(environment.traits.locale, among: ["en", Traits.pseudoLocale] + session.project.locales),
            "appearance": choice(environment.traits.colorScheme.rawValue, among: ColorScheme.allCases.map(\.rawValue)),
        ])
        let output = moment.report.map { TextRenderer(width: 110).lines(of: $0).prefix(200) } ?? []
        // A drag has played its own change.
        let wasDragged = lock.withLock {
            draft.map { $0.version == moment.version - 1 && $0.session.environment == environment }
        }
        return .record([
            "version": .count(moment.version), "title": .text(session.root?.name ?? "reflow"), "choices": choices,
            "frame": frame(of: session),
            "curve": LiveRenderer.curve(of: wasDragged == true ? nil : moment.report?.change),
            "command": .text(moment.report?.command ?? ""), "changed": .flag(moment.report?.change != nil),
            "slide": moment.slide, "output": .text(output.joined(separator: "\n")),
        ])
    }
}
