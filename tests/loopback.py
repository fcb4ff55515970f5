"""Keeps Plone's health checks from a public host, which in a test is only data."""

import socket


look_up = socket.getaddrinfo


def look_up_loopback_only(host, *args, **options):
    if host not in (None, "localhost", "127.0.0.1", "::1"):
        raise socket.gaierror(socket.EAI_NONAME, "Tests stay on loopback")
    return look_up(host, *args, **options)


def stay_on_loopback():
    socket.getaddrinfo = look_up_loopback_only
