"""Times as editors read them: in the language of our texts and in the site's zone."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.i18n import text_locale
from datetime import date
from datetime import datetime
from plone import api
from zoneinfo import ZoneInfo
from zope.i18n.format import DateTimeFormat
from ZPublisher.HTTPRequest import HTTPRequest


# Unicode date patterns
WEEKDAY_AND_TIME = _("pattern_weekday_and_time", default="EEEE HH:mm")
DAY = _("pattern_day", default="d MMMM")
DAY_AND_YEAR = _("pattern_day_and_year", default="d MMMM yyyy")

# Within three days either way, a weekday names one day only.
NEAR_DAYS = 3


class Clock:
    """Puts Unix seconds into words for the viewer."""

    def __init__(self, request: HTTPRequest) -> None:
        self.request = request
        self.zone = _site_zone()
        self.today = datetime.now(self.zone).date()
        self.calendar = text_locale().dates.calendars["gregorian"]

    def date_of(self, seconds: int) -> date:
        """Return the day on which a time falls in the site's zone."""
        return datetime.fromtimestamp(seconds, self.zone).date()

    def write_day(self, day: date) -> str:
        """Return a day in words, with the year unless it is this one."""
        if day.year == self.today.year:
            return self._format(day, DAY)
        return self._format(day, DAY_AND_YEAR)

    def day(self, seconds: int) -> str:
        """Return the day of a time in words."""
        return self.write_day(self.date_of(seconds))

    def moment(self, seconds: int) -> str:
        """Return the weekday or the day, and the time."""
        moment = datetime.fromtimestamp(seconds, self.zone)
        if abs((moment.date() - self.today).days) <= NEAR_DAYS:
            return self._format(moment, WEEKDAY_AND_TIME)
        return f"{self.day(seconds)} {moment:%H:%M}"

    def moment_with_zone(self, seconds: int) -> str:
        """Return the `moment` and the zone, for a page that does not name the zone."""
        return f"{self.moment(seconds)} ({self.zone.key})"

    def full(self, seconds: int) -> str:
        """Return the day, the year, the time and the zone."""
        moment = datetime.fromtimestamp(seconds, self.zone)
        return f"{self._format(moment, DAY_AND_YEAR)} {moment:%H:%M} ({self.zone.key})"

    def _format(self, moment: date, pattern: str) -> str:
        # The formatter knows only the zones of pytz, and no pattern names a zone.
        naive = datetime(*moment.timetuple()[:6])
        return DateTimeFormat(say(pattern), self.calendar).format(naive)


def _site_zone() -> ZoneInfo:
    name = api.portal.get_registry_record("plone.portal_timezone", default=None)
    try:
        return ZoneInfo(name or "UTC")
    except (LookupError, ValueError, OSError):
        # The pages name the zone, so their times are still true.
        return ZoneInfo("UTC")
