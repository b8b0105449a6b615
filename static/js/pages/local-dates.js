// Writes each date in this device's time zone. The server's may be a day apart.

const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

export function showLocalDates() {
  for (const time of document.querySelectorAll("time[datetime]")) {
    time.textContent = format.format(new Date(time.dateTime));
  }
}

showLocalDates();
