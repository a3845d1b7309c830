import Foundation
import Testing

/// Chromium, driven over a pipe by its DevTools protocol.
final class Browser {
    private let process = Process()
    private let commands = Pipe()
    private let replies = Pipe()
    private let profile: Scratch
    private var unread = Data()
    private var session: [String: Any] = [:]

    init(opening url: String) throws {
        profile = try Scratch()
        // Chromium's sandbox cannot start as root, which is how containers run tests.
        let options =
            "--headless --disable-gpu --disable-background-networking --window-size=1400,900"
            + (getuid() == 0 ? " --no-sandbox" : "")
        let line =
            "exec chromium \(options) --remote-debugging-pipe --user-data-dir=\"$0\" 3<&0 4>&1 </dev/null >/dev/null 2>&1"
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        process.arguments = ["-c", line, profile.path]
        (process.standardInput, process.standardOutput) = (commands, replies)
        try process.run()
        let target = try send("Target.createTarget", ["url": "about:blank"])
        session = try send("Target.attachToTarget", target.merging(["flatten": true]) { $1 })
        try send("Page.navigate", ["url": url])
        try wait(until: "location.href !== 'about:blank' && document.readyState === 'complete'")
    }

    /// Chromium leaves when its pipe closes.
    deinit { try? commands.fileHandleForWriting.close() }

    /// The script's value, as a string.
    @discardableResult
    func evaluate(_ script: String) throws -> String {
        let reply = try send(
            "Runtime.evaluate", ["expression": "(async () => String(await (\(script))))()", "awaitPromise": true])
        let result = reply["result"] as? [String: Any]
        return result?["value"] as? String ?? result?["description"] as? String ?? ""
    }

    func wait(until condition: String, at place: SourceLocation = #_sourceLocation) throws {
        let deadline = Date() + 90
        while try evaluate("Boolean(\(condition))") != "true" {
            try #require(Date() < deadline, "\(condition)", sourceLocation: place)
            usleep(30_000)
        }
    }

    func press(_ key: String) throws {
        for type in ["keyDown", "keyUp"] { try send("Input.dispatchKeyEvent", ["type": type, "key": key]) }
    }

    /// Presses in the middle of an element, moves sideways by the script's value, and lets go.
    func drag(_ selector: String, by distance: String = "0") throws {
        let box = "document.querySelector('\(selector)').getBoundingClientRect()"
        let numbers = try evaluate("[\(box).x + \(box).width / 2, \(box).y + \(box).height / 2, \(distance)]")
            .split(separator: ",").compactMap { Double($0) }
        try #require(numbers.count == 3, "\(selector)")
        for (type, share) in [("mousePressed", 0), ("mouseMoved", 0.5), ("mouseMoved", 1), ("mouseReleased", 1)] {
            let place: [String: Any] = ["x": numbers[0] + numbers[2] * share, "y": numbers[1]]
            try send(
                "Input.dispatchMouseEvent", place.merging(["type": type, "button": "left", "clickCount": 1]) { $1 })
        }
    }

    @discardableResult
    private func send(_ method: String, _ parameters: [String: Any]) throws -> [String: Any] {
        let message = session.merging(["id": 1, "method": method, "params": parameters]) { $1 }
        try commands.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
        while true {
            guard let end = unread.firstIndex(of: 0) else {
                let more = replies.fileHandleForReading.availableData
                try #require(!more.isEmpty, "chromium has gone")
                unread += more
                continue
            }
            let reply = try JSONSerialization.jsonObject(with: Data(unread[..<end])) as? [String: Any]
            unread = Data(unread[(end + 1)...])
            if reply?["id"] != nil { return reply?["result"] as? [String: Any] ?? [:] }
        }
    }
}
