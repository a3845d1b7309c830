import Testing

struct SystemServiceTests {
    @Test(arguments: [
        (
            "let m = NWPathMonitor(); m.pathUpdateHandler = { print($0.status == .satisfied) }; m.start(queue: .main); print(0)",
            "0 true"
        ),
        (
            "var item: AnyObject?; print(SecItemCopyMatching([kSecClass as String: kSecClassGenericPassword] as CFDictionary, &item) == errSecItemNotFound, item == nil)",
            "true true"
        ),
        ("NEHotspotNetwork.fetchCurrent { print($0 == nil) }; print(0)", "0 true"),
        ("Task { for await _ in Transaction.currentEntitlements { print(1) }; print(2) }", "2"),
        ("Task { for await _ in Transaction.updates { print(1) }; print(2) }", ""),
        (
            "extension CLAuthorizationStatus { var asks: Bool { self == .notDetermined } }; print(CLLocationManager().authorizationStatus.asks)",
            "true"
        ),
        ("print(AVCaptureDevice.authorizationStatus(for: .video) == AVAuthorizationStatus.denied)", "false"),
        (
            "Task { for await n in Observations({ 1 }) { print(n) } }",
            "1 1: Observations ends after its first value here"
        ),
    ])
    func answersAsForAnAppJustInstalled(source: String, expected: String) {
        #expect(Playback(source).summary == expected)
    }

    @Test func productsWaitForTheNetwork() {
        #expect(Playback(#"Task { print(try await Product.products(for: ["a"])) }"#).waits.map(\.cause) == [.network])
    }
}
