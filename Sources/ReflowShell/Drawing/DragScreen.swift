import ReflowLayout
import ReflowRender
import ReflowSession

/// Resizes a copy of the layout session live, on a screen of its own.
struct DragScreen {
    private static let keys: String = "←→ width (Shift: by 1)  ↑↓ type  [ ] height  Enter keeps  Esc goes back"

    private let shell: Shell
    private let terminal: Terminal
    private var session: Session
    /// The latest switch, or what went wrong.
    private var news: Markup = "\("No switch yet.", .faint)"
    private var highlights: [Int] = []
    /// The width that the scale leaves room for. It changes only when the window outgrows it.
    private var roomyWidth: Double = 0

    init(shell: Shell, terminal: Terminal) {
        self.shell = shell
        self.terminal = terminal
        session = shell.session
    }

    /// Returns the commands that lead to where the person stopped.
    mutating func run() -> [String] {
        let isKept: Bool = terminal.modes.inFullScreen {
            while true {
                // A held key repeats faster than a large layout can be drawn.
                if !terminal.waitForInput(milliseconds: 0) { draw() }
                switch terminal.nextKey() {
                case .enter, .character("q"): return true
                case .escape, .stop: return false
                case let key: command(for: key).map { apply($0) }
                }
            }
        }
        shell.surroundings.interruption.reset()
        let earlier: [String] = Self.settings(of: shell.session)
        return isKept ? Self.settings(of: session).filter { !earlier.contains($0) } : []
    }

    private static func settings(of session: Session) -> [String] {
        let size: Size = session.environment.size
        let type: String = session.environment.traits.typeSize.command
        return ["height " + size.height.literal(), type, "width " + size.width.literal()]
    }

    private func command(for key: Key) -> String? {
        let size: Size = session.environment.size
        func width(_ step: Double) -> String { "width " + max(10, size.width + step).literal() }
        func type(_ step: Int) -> String? {
            let index: Int = session.environment.traits.typeSize.index + step
            return TypeSize.allCases.indices.contains(index) ? TypeSize.allCases[index].command : nil
        }
        switch key {
        case .left, .character("h"): return width(-10)
        case .right, .character("l"): return width(10)
        case .modified(.left), .character(","): return width(-1)
        case .modified(.right), .character("."): return width(1)
        case .up, .character("k"): return type(1)
        case .down, .character("j"): return type(-1)
        case .character("["): return "height " + max(10, size.height - 20).literal()
        case .character("]"): return "height " + (size.height + 20).literal()
        default: return nil
        }
    }

    private mutating func apply(_ command: String) {
        let report: Report = session.run(command)
        highlights = report.events.isEmpty ? [] : report.change?.highlights ?? []
        if let failure = report.failure {
            news = "\(command): \(failure.message, .bad)"
        } else if let event = report.events.first {
            let more: String = report.events.count > 1 ? " (and \(report.events.count - 1) more)" : ""
            news = "\("at " + command, .accent)  \(event.summary)\(more, .faint)"
        }
    }

    private mutating func draw() {
        guard let shown = session.shown else { return }
        let width: Double = session.environment.size.width
        if width > roomyWidth { roomyWidth = max(700, width * 1.5) }
        let picture = Picture(shown, in: session.environment, highlighting: highlights)
        let renderer: TextRenderer = shell.console.renderer
        let keys: String =
            shell.drawing.isASCII ? "arrows: width, type  [ ] height  Enter keeps  Esc goes back" : Self.keys
        let header: [String] =
            [renderer.render(Markup(keys.shortened(to: renderer.width - 1), .faint))]
            + (renderer.lines(of: [.paragraph(news)]) + [""]).prefix(2)
        shell.redraw(header, over: picture) { $0.lines(of: picture, leavingRoomFor: roomyWidth) }
    }
}
