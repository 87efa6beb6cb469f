//! Reading gamepads. On Linux gilrs would need a development package, so the kernel is read directly there.

#[cfg(target_os = "linux")]
mod joystick;
#[cfg(target_os = "linux")]
mod layout;
#[cfg(not(target_os = "linux"))]
mod library;

#[cfg(target_os = "linux")]
pub(super) use joystick::Gamepads;
#[cfg(not(target_os = "linux"))]
pub(super) use library::Gamepads;
