import ReflowRender
import ReflowSession

/// Drags the numbers in one view's source live, on a screen of its own.
struct NumberScreen {
    private let shell: Shell
    private let terminal: Terminal
    private let numbers: [TweakableNumber]
    private var values: [Double]
    private var chosen: Int = 0
    private var session: Session
    /// The latest switch, or what went wrong.
    private var news: Markup = ""
    private var highlights: [Int] = []

    init(_ numbers: [TweakableNumber], shell: Shell, terminal: Terminal) {
        (self.shell, self.terminal, self.numbers) = (shell, terminal, numbers)
        values = numbers.map(\.value)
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
                case .left, .character("h"): step(by: -1)
                case .right, .character("l"): step(by: 1)
                case .modified(.left), .character(","): step(by: -10)
                case .modified(.right), .character("."): step(by: 10)
                case .up, .character("k"): chosen = max(0, chosen - 1)
                case .down, .character("j"): chosen = min(numbers.count - 1, chosen + 1)
                default: continue
                }
            }
        }
        shell.surroundings.interruption.reset()
        return zip(numbers, values).filter { isKept && abs($0.value - $1) > 1e-9 }.map { $0.command(setting: $1) }
    }

    private mutating func step(by steps: Double) {
        let value = values[chosen] + steps * numbers[chosen].step
        let report = session.run(numbers[chosen].command(setting: value, isBrief: true))
        if let failure = report.failure {
            news = Markup(failure.message, .bad)
            return
        }
        values[chosen] = value
        highlights = report.change?.highlights ?? []
        if let event = report.events.first { news = "\("at " + value.wording(decimals: 2), .accent)  \(event.summary)" }
    }

    private func draw() {
        guard let shown = session.shown else { return }
        let renderer = shell.console.renderer
        let keys =
            "\(shell.drawing.isASCII ? "left, right" : "←→") change (Shift: by 10)  \(shell.drawing.isASCII ? "up, down" : "↑↓") choose  Enter keeps  Esc goes back"
        let list = Markup.joining(
            numbers.indices.map { index in
                let text = "\(numbers[index].address) \(values[index].wording(decimals: 2))"
                return index == chosen ? Markup("[\(text)]", .accent) : Markup(text, .faint)
            }, with: "  ")
        let header =
            [renderer.render(Markup(keys.shortened(to: renderer.width - 1), .faint))]
            + renderer.lines(of: [.paragraph(list)])
            + (renderer.lines(of: [.paragraph(news)]) + [""]).prefix(1)
        let picture = Picture(shown, in: session.environment, highlighting: highlights)
        shell.redraw(header, over: picture) { $0.lines(of: picture) }
    }
}
