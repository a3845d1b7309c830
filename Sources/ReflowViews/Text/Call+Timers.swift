import ReflowInterpreter

extension Call {
    /// Takes the arguments of `Text(timerInterval:)`, and gives what the timer reads now.
    mutating func timerText() throws -> String {
        let interval: ValueRange? = try optional("timerInterval")
        let dates = [interval?.lower, interval?.upper, value("pauseTime")?.unwrapped]
        let (countsDown, showsHours) = (try optional("countsDown") ?? true, try optional("showsHours") ?? true)
        let times = try dates.map { date -> Double? in
            guard var date, !date.isNil else { return nil }
            if case .implicit(let chain) = date { date = try interpreter.resolve(chain, as: "Date") ?? date }
            return try interpreter.member("timeIntervalSinceNow", of: date)?.asDouble
        }
        guard let start = times[0], let end = times[1] else { return "0:00" }
        let now = min(max(start, min(0, times[2] ?? 0)), end)
        let seconds = Int(exactly: (countsDown ? end - now : now - start).rounded()) ?? 0
        func padded(_ number: Int) -> String { (number < 10 ? "0" : "") + String(number) }
        let minutes =
            showsHours && seconds >= 3600 ? "\(seconds / 3600):" + padded(seconds / 60 % 60) : String(seconds / 60)
        return minutes + ":" + padded(seconds % 60)
    }
}
