import ReflowInterpreter

private struct Service: NativeValue, Equatable {
    static let typeName: Symbol = "NSObject"
    let typeName: Symbol
}

extension Library {
    /// The app has just been installed, and has asked for nothing yet.
    mutating func addPermissions() {
        let usual = "notDetermined restricted denied authorized"
        let services: [(name: Symbol, status: Symbol, cases: String, forms: String)] = [
            ("AVCaptureDevice", "AVAuthorizationStatus", usual, "authorizationStatus(for _: Any)"),
            ("CMMotionActivityManager", "CMAuthorizationStatus", usual, "authorizationStatus()"),
            ("SFSpeechRecognizer", "SFSpeechRecognizerAuthorizationStatus", usual, "authorizationStatus()"),
            ("CNContactStore", "CNAuthorizationStatus", usual + " limited", "authorizationStatus(for _: Any)"),
            ("PHPhotoLibrary", "PHAuthorizationStatus", usual + " limited", "authorizationStatus(for _: Any = 0)"),
            (
                "EKEventStore", "EKAuthorizationStatus", usual + " fullAccess writeOnly",
                "authorizationStatus(for _: Any)"
            ),
            (
                "CLLocationManager", "CLAuthorizationStatus", usual + " authorizedAlways authorizedWhenInUse",
                "authorizationStatus()"
            ),
        ]
        for (name, status, cases, forms) in services {
            defineCases(of: status, cases)
            define(name) { type in
                type.staticMethod(forms) { $0.interpreter.namedCase("notDetermined", of: status) }
                type.initializer { $0.interpreter.unknown(name.text) }
            }
        }
        extend("CLLocationManager") { type in
            type.initializer("init()") { _ in Value(Service(typeName: "CLLocationManager")) }
            type.staticMethod("locationServicesEnabled() -> Bool") { _ in .bool(true) }
            type.property("authorizationStatus") {
                $0.interpreter.namedCase("notDetermined", of: "CLAuthorizationStatus")
            }
            type.property("location: CLLocation?") { _ in .null }
            // Nobody answers the request, so no location comes, and the delegate hears nothing new.
            type.property("delegate; desiredAccuracy; distanceFilter", isMutating: false) { call in
                call.interpreter.unknown(call.name.text, "unknown member '\(call.name)' of CLLocationManager")
            } set: { _, _ in
            }
            type.ignoring([
                "requestWhenInUseAuthorization", "requestAlwaysAuthorization", "startUpdatingLocation",
                "stopUpdatingLocation",
            ])
        }
        for name in ["kCLLocationAccuracyBest", "kCLDistanceFilterNone"] as [Symbol] {
            constant(name) { _ in .double(-1) }
        }
    }
}
