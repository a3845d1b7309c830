extension Terminal {
    /// Waits for one. Call it inside `TerminalModes.readingKeys`.
    func nextKey() -> Key {
        switch nextEvent() {
        case .resize, .timeout: .other
        case .interrupt, .closed, .character("\u{04}"): .stop
        case .character("\r"), .character("\n"): .enter
        case .character("\u{1B}"): escapeSequence()
        case .character(let scalar): .character(scalar)
        }
    }

    private func escapeSequence() -> Key {
        guard case .character(let opener) = nextEvent(milliseconds: 30) else { return .escape }
        guard opener == "[" || opener == "O" else { return .other }
        var parameters: String = ""
        while case .character(let scalar) = nextEvent(milliseconds: 30) {
            guard scalar.value >= 0x40 else {
                parameters.unicodeScalars.append(scalar)
                continue
            }
            let arrows: [Unicode.Scalar: Key] = ["A": .up, "B": .down, "C": .right, "D": .left]
            if let arrow = arrows[scalar] { return parameters.contains(";") ? .modified(arrow) : arrow }
            return ["5": .pageUp, "6": .pageDown][parameters] ?? .other
        }
        return .other
    }
}
